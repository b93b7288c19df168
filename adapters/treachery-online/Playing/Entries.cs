using TreacheryAdapter.Engine;
using TreacheryAdapter.Wire;

namespace TreacheryAdapter.Playing;

/// <summary>What the engine asks when forces arrive: Intrusion, Ambassadors, Terror and accompaniment.</summary>
static class Entries
{
    public static bool Answer(Table table, Reactions reactions)
    {
        bool Asks<TEvent>(Faction faction) where TEvent : GameEvent =>
            table.Game.IsPlaying(faction) && table.Offers<TEvent>(faction);

        if (Asks<BlueFlip>(Faction.Blue)) AnswerIntrusion(table, reactions);
        else if (Asks<AmbassadorActivated>(Faction.Pink)) AnswerAmbassador(table, reactions);
        else if (Asks<TerrorRevealed>(Faction.Cyan)) AnswerTerror(table, reactions);
        else if (Asks<BlueAccompanies>(Faction.Blue)) AnswerShipment(table, reactions);
        else return false;
        return true;
    }

    static void AnswerIntrusion(Table table, Reactions reactions)
    {
        var flip = reactions.Of<BecomeAdvisors>(Faction.Blue);
        if (flip is not null && reactions.Mark(flip, table.TrySend(new BlueFlip(table.Game, Faction.Blue) { AsAdvisors = true })))
            return;
        table.Send(new BlueFlip(table.Game, Faction.Blue) { AsAdvisors = false });
    }

    static void AnswerShipment(Table table, Reactions reactions)
    {
        var game = table.Game;
        var shipper = game.LastShipmentOrMovement!.Initiator;
        if (reactions.Waiting<Accompany>().Find(wish => (wish.Behind ?? shipper) == shipper) is { } wish)
        {
            if (wish.Forces > 2) throw new Inexpressible("The engine's accompaniment is one force or two.");
            var along = new BlueAccompanies(game, wish.Faction)
            {
                Accompanies = wish.Forces > 0,
                ExtraAdvisor = wish.Forces == 2,
                Location = game.Location(wish.To),
            };
            if (reactions.Mark(wish, table.TrySend(along))) return;
        }
        table.Send(new BlueAccompanies(game, Faction.Blue) { Accompanies = false });
    }

    static void AnswerAmbassador(Table table, Reactions reactions)
    {
        var game = table.Game;
        Reaction? wish = AmbassadorActivated.GetAmbassador(game) switch
        {
            Ambassador.Orange => reactions.Of<GuildAmbassador>(Faction.Pink),
            Ambassador.Yellow => reactions.Of<FremenAmbassador>(Faction.Pink),
            _ => null,
        };
        if (wish is not null && reactions.Mark(wish, table.TrySend(Activation(table, wish)))) return;
        table.Send(new AmbassadorActivated(game, Faction.Pink) { Passed = true });
    }

    static AmbassadorActivated Activation(Table table, Reaction wish)
    {
        var game = table.Game;
        if (wish is GuildAmbassador ship)
            return ship.Forces.Elite > 0
                ? throw new Inexpressible("The engine's Guild Ambassador ships only ordinary forces.")
                : new(game, ship.Beneficiary)
                {
                    YellowOrOrangeTo = game.Location(ship.To),
                    OrangeForceAmount = ship.Forces.Ordinary,
                };
        var move = (FremenAmbassador)wish;
        if (table.Baliset?.Against == move.Beneficiary) Turns.HandOverBaliset(table);
        return new(game, move.Beneficiary)
        {
            YellowOrOrangeTo = game.Location(move.To),
            YellowForceLocations = Counters.ToBattalions(game, table[move.Beneficiary], move.Source, move.NoField),
        };
    }

    static void AnswerTerror(Table table, Reactions reactions)
    {
        var wish = reactions.Of<RevealTerror>(Faction.Cyan);
        if (wish is not null && reactions.Mark(wish, (wish.OfferAlliance && Ally(table, reactions)) || Reveal(table, wish)))
            return;
        table.Send(new TerrorRevealed(table.Game, Faction.Cyan) { Passed = true });
    }

    /// <summary>Offers Enemy of My Enemy, and says whether an alliance came of it.</summary>
    static bool Ally(Table table, Reactions reactions)
    {
        var game = table.Game;
        if (!table.TrySend(new TerrorRevealed(game, Faction.Cyan) { AllianceOffered = true })) return false;
        var acceptance = reactions.Of<AcceptAlliance>(game.AllianceByTerrorOfferedTo);
        table.Send(new AllianceByTerror(game, game.AllianceByTerrorOfferedTo) { Passed = acceptance is null });
        return acceptance is not null && reactions.Mark(acceptance, true);
    }

    static bool Reveal(Table table, RevealTerror wish)
    {
        var game = table.Game;
        var revealed = table.TrySend(new TerrorRevealed(game, wish.Faction)
        {
            Type = wish.Token,
            RobberyTakesCard = wish.Draw,
            CardToGiveInSabotage = wish.Card is null ? null! : table[wish.Faction].Card(wish.Card),
            ForcesInSneakAttack = wish.Forces,
            SneakAttackTo = wish.Forces > 0 ? game.LastTerrorTrigger!.TriggeringEvent.To! : null!,
        });
        if (game.CurrentPhase is Phase.Discarding && wish.Draw) Prompts.Discard(table, wish.Faction, wish.Card);
        return revealed;
    }
}
