using TreacheryAdapter.Engine;
using TreacheryAdapter.Wire;

namespace TreacheryAdapter.Playing;

/// <summary>Plays one action: its Karamas, then its events, then whatever the engine asks next.</summary>
static class Actions
{
    public static void Play(Table table, Deed action, Reactions reactions)
    {
        if (action is not (Begin or Skip or Clash)) Bans.Play(table, action, reactions);
        Send(table, action, reactions);
        Prompts.Settle(table, reactions);
        Sights.Note(table);
    }

    static void Send(Table table, Deed action, Reactions reactions)
    {
        var (game, faction) = (table.Game, action.Faction);
        switch (action)
        {
            case Begin: Phases.Begin(table, reactions); break;
            case Finish: Phases.Finish(table, reactions); break;
            case Skip skip: Phases.StandBefore(table, table.Clock with { Turn = skip.Turn, Phase = skip.Phase }); break;

            case Pass when table.Clock.Phase is Period.Bidding: Auction.Pass(table, faction); break;
            case Raise raise: Auction.Raise(table, raise); break;
            case TakeCard take: Auction.Take(table, take); break;

            case Pass: Turns.Pass(table, faction); break;
            case Defer: Turns.Defer(table, faction); break;
            case Transport transport: Shipments.Send(table, transport); break;
            case March march: Turns.Move(table, march); break;
            case PlayHajr hajr: Turns.LayDown(table, hajr); break;
            case PlayBaliset baliset: Turns.LayDown(table, baliset); break;
            case Flip flip:
                table.Send(new BlueBattleAnnouncement(game, faction) { Territory = game.Territory(flip.Territory) });
                break;
            case RevealNoField: table.Send(new WhiteRevealedNoField(game, faction)); break;

            case PlaceStronghold place: Storm.PlaceStronghold(table, place); break;
            case MoveStronghold move: Storm.MoveStronghold(table, move); break;

            // The engine has one event for every change of Terror. It spends a Nexus card when it sees fit.
            case PlaceTerror place:
                table.Send(new TerrorPlanted(game, faction)
                {
                    Type = place.Token,
                    Stronghold = game.Territory(place.Territory),
                });
                break;
            case RemoveTerror remove:
                table.Send(new TerrorPlanted(game, faction) { Type = remove.Token, Stronghold = null! });
                break;

            case Clash clash: Battles.Fight(table, clash, reactions); break;

            case ClaimCharity: table.Send(new CharityClaimed(game, faction)); break;
            case Revive revive: Revivals.Revive(table, revive); break;
            case ReviveAlly revive: Revivals.ReviveAlly(table, revive); break;
            case PlayGhola ghola: Revivals.PlayGhola(table, ghola); break;

            case GiveSpice gift:
                table.Send(new Donated(game, faction) { Target = gift.Ally, Resources = gift.Spice });
                break;
            case SetPledge pledge: Allies.Pledge(table, faction, pledge.Ally, pledge.Spice); break;
            case Propose proposal: Allies.Propose(table, proposal); break;
            case Consent consent: Allies.Consent(table, consent); break;
            case Leave: table.Send(new AllianceBroken(game, faction)); break;

            default: throw new ArgumentException($"No translation for {action}.");
        }
    }
}
