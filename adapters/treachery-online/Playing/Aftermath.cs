using TreacheryAdapter.Engine;
using TreacheryAdapter.Wire;

namespace TreacheryAdapter.Playing;

/// <summary>What the engine asks once a battle is decided.</summary>
static class Aftermath
{
    public static void Play(Table table, Reactions reactions)
    {
        var game = table.Game;
        if (game.WinnerBattleAction is not { } plan) return;
        // The engine had the winner's casualties with its plan.
        if (reactions.Of<Casualties>(plan.Initiator) is { } casualties)
            reactions.Mark(casualties, Plans.Committed(plan) == casualties.Forces);

        var capture = game.CurrentPhase is Phase.CaptureDecision ? DecideCapture(table, reactions) : null;
        ConcludeForWinner(table, plan.Player, capture, reactions);
        if (table.Offers<LoserConcluded>(game.BattleLoser!.Value))
            ConcludeForLoser(table, table[game.BattleLoser.Value], reactions);
        if (game.CurrentPhase is Phase.RevealingFacedancer) FaceDance(table, plan.Player, reactions);
    }

    static Capture? DecideCapture(Table table, Reactions reactions)
    {
        var capture = reactions.Of<Capture>(Faction.Black);
        table.Send(new Captured(table.Game, Faction.Black) { Passed = capture is null });
        if (capture is not null) reactions.Mark(capture, true);
        return capture;
    }

    /// <summary>
    /// One event carries all of the winner's choices, so each is checked with the engine as it is added.
    /// </summary>
    static void ConcludeForWinner(Table table, Player winner, Capture? capture, Reactions reactions)
    {
        var game = table.Game;
        var tokens = table[game.BattleLoser!.Value].TechTokens;
        // The client makes the winner take a token, by default the first.
        var conclusion = new BattleConcluded(game, winner.Faction)
        {
            Kill = capture is { Execute: true },
            StolenToken = tokens.FirstOrDefault(),
        };

        if (game.GreySpecialForceLossesToTake > 0 && reactions.Of<Substitute>(winner.Faction) is { } substitute)
        {
            conclusion.SpecialForceLossesReplaced = substitute.Suboids;
            if (!reactions.Mark(substitute, conclusion.IsValid)) conclusion.SpecialForceLossesReplaced = 0;
        }
        if (reactions.Of<Discard>(winner.Faction) is { } discard)
        {
            conclusion.DiscardedCards = discard.Cards.Select(winner.Card);
            if (!reactions.Mark(discard, conclusion.IsValid)) conclusion.DiscardedCards = [];
        }
        if (tokens.Count > 0 && reactions.Of<TakeTechToken>(winner.Faction) is { } take)
        {
            conclusion.StolenToken = take.Token;
            reactions.Mark(take, conclusion.IsValid);
        }
        table.Send(conclusion);
    }

    static void ConcludeForLoser(Table table, Player loser, Reactions reactions)
    {
        var game = table.Game;
        LoserConcluded Conclusion(bool assassinate) =>
            new(game, loser.Faction) { Assassinate = assassinate, KeptCard = null! };

        if (reactions.Of<Assassinate>(loser.Faction) is { } wish)
        {
            if (LoserConcluded.TargetOfAssassination(game, loser) is { } target && Names.Of(target) != wish.Leader)
                throw new Inexpressible("The engine picks the leader to assassinate by itself.");
            if (reactions.Mark(wish, table.TrySend(Conclusion(true)))) return;
        }
        table.Send(Conclusion(false));
    }

    static void FaceDance(Table table, Player winner, Reactions reactions)
    {
        var game = table.Game;
        if (reactions.Of<FaceDance>(Faction.Purple) is { } dance)
        {
            var territory = game.CurrentBattle!.Territory!;
            var to = winner.LocationsWithAnyForcesInTerritory(territory).Concat(territory.Locations).First();
            var replacement = new FaceDanced(game, dance.Faction)
            {
                ForcesFromReserve = dance.Forces,
                TargetForceLocations = new() { [to] = new(dance.Faction, dance.Forces, 0, to) },
            };
            if (reactions.Mark(dance, replacement.IsValid))
            {
                table.Send(new FaceDancerRevealed(game, dance.Faction));
                table.Send(replacement);
                return;
            }
        }
        table.Send(new FaceDancerRevealed(game, Faction.Purple) { Passed = true });
    }
}
