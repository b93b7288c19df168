using TreacheryAdapter.Engine;
using TreacheryAdapter.Wire;

namespace TreacheryAdapter.Playing;

/// <summary>Answers what the engine asks after an action: with a planned reaction, or by declining.</summary>
static class Prompts
{
    public static void Settle(Table table, Reactions reactions) => FollowUp(() =>
    {
        while (Entries.Answer(table, reactions) || Answer(table, reactions)) { }
    });

    /// <summary>The action has been accepted by now, so a refusal here must not pass for its rejection.</summary>
    public static void FollowUp(Action answers)
    {
        try
        {
            answers();
        }
        catch (Refusal refusal)
        {
            throw new InvalidOperationException($"The engine is stuck on a question of its own: {refusal.Message}");
        }
    }

    static bool Answer(Table table, Reactions reactions)
    {
        var game = table.Game;
        switch (game.CurrentPhase)
        {
            case Phase.Extortion: SettleExtortion(table, reactions); break;
            case Phase.DividingCollectedResources: Divide(table, reactions); break;
            case Phase.StormLosses: TakeStormLosses(table); break;
            case Phase.Discarding: Discard(table, game.FactionsThatMustDiscard[0], null); break;
            case Phase.WaitingForNextBiddingRound or Phase.ReplacingCardJustWon: table.EndPhase(); break;
            case Phase.BlackMarketAnnouncement:
                table.Send(new WhiteAnnouncesBlackMarket(game, Faction.White) { Passed = true });
                break;
            case Phase.GreySwappingCard:
                table.Send(new GreySwappedCardOnBid(game, Faction.Grey) { Passed = true });
                break;
            case Phase.GreyRemovingCardFromBid:
                var chooser = game.Players.First(player => table.Offers<GreyRemovedCardFromAuction>(player.Faction));
                table.Send(new GreyRemovedCardFromAuction(game, chooser.Faction)
                {
                    Card = game.CardsOnAuction!.Items[^1],
                    PutOnTop = true,
                });
                break;
            case Phase.NexusCards:
                table.Send(new NexusCardDrawn(game, game.FactionsThatMayDrawNexusCard[0]) { Passed = true });
                break;
            case Phase.ReplacingFaceDancer:
                table.Send(new FaceDancerReplaced(game, Faction.Purple) { Passed = true });
                break;
            default: return false;
        }
        return true;
    }

    public static void Discard(Table table, Faction faction, string? card) =>
        table.Send(new Discarded(table.Game, faction)
        {
            Card = card is null ? table[faction].TreacheryCards[0] : table[faction].Card(card),
        });

    static void SettleExtortion(Table table, Reactions reactions)
    {
        foreach (var payment in reactions.Offered<PayExtortion, ExtortionPrevented>(table))
            reactions.Mark(payment, table.TrySend(new ExtortionPrevented(table.Game, payment.Faction)));
        table.EndPhase();
    }

    /// <summary>One ally proposes its own amount, and the other accepts if it asked for the rest.</summary>
    static void Divide(Table table, Reactions reactions)
    {
        var game = table.Game;
        var pool = DivideResources.GetResourcesToBeDivided(game);
        Divide? Wish(Faction faction) =>
            reactions.Waiting<Divide>()
                .Find(wish => wish.Faction == faction && wish.Territory == Names.Of(pool.Territory));

        var (first, other) = (Wish(pool.FirstFaction), Wish(pool.OtherFaction));
        if (other is not null) reactions.Mark(other, true);
        var proposal = new DivideResources(game, pool.FirstFaction) { PortionToFirstPlayer = first?.Spice ?? 0 };
        if (first is not null && reactions.Mark(first, table.TrySend(proposal)))
            table.Send(new DivideResourcesAccepted(game, pool.OtherFaction)
            {
                Passed = other?.Spice != pool.Amount - first.Spice,
            });
        else
            table.Send(new DivideResources(game, pool.FirstFaction) { Passed = true });
    }

    static void TakeStormLosses(Table table)
    {
        var loss = TakeLosses.LossesToTake(table.Game);
        var ordinary = Math.Min(loss.Amount, table[loss.Faction].ForcesIn(loss.Location));
        table.Send(new TakeLosses(table.Game, loss.Faction)
        {
            ForceAmount = ordinary,
            SpecialForceAmount = loss.Amount - ordinary,
        });
    }
}
