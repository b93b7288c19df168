using TreacheryAdapter.Engine;
using TreacheryAdapter.Wire;

namespace TreacheryAdapter.Playing;

/// <summary>The storm's move, and the Hidden Mobile Stronghold's.</summary>
static class Storm
{
    public static void PlaceStronghold(Table table, PlaceStronghold place)
    {
        if (table.Game.CurrentTurn == 1) Dial(table);
        table.Send(new PerformHmsPlacement(table.Game, place.Faction) { Target = table.Game.Location(place.To) });
    }

    public static void MoveStronghold(Table table, MoveStronghold move)
    {
        var game = table.Game;
        if (move.Karama) Turns.Start(table);
        foreach (var target in move.Route.Select(game.Location))
            table.Send(move.Karama
                ? new KarmaHmsMovement(game, move.Faction) { Target = target }
                : new PerformHmsMovement(game, move.Faction) { Target = target });
        StopStronghold(table);
    }

    public static void Blow(Table table, Reactions reactions)
    {
        var game = table.Game;
        StopStronghold(table);
        Dial(table);
        if (game.CurrentPhase is not Phase.MetheorAndStormSpell) return;
        // The position fixes the distance, whatever the dials or the storm deck gave.
        Hidden.Set(game, nameof(game.NextStormMoves), table.Position.StormMove);
        table.EndPhase();
        Prompts.Settle(table, reactions);
    }

    static void StopStronghold(Table table)
    {
        if (table.Game.CurrentPhase is Phase.HmsMovement)
            table.Send(new PerformHmsMovement(table.Game, Faction.Grey) { Passed = true });
    }

    static void Dial(Table table)
    {
        var game = table.Game;
        if (game.CurrentPhase is not Phase.DiallingStorm) return;
        // The first storm's dials add up to its sector.
        var sector = (game.SectorInStorm + table.Position.StormMove) % Map.NumberOfSectors;
        int[] dials = game.CurrentTurn == 1 ? [sector, 0] : [1, 1];
        foreach (var (faction, amount) in game.HasBattleWheel.ToList().Zip(dials))
            table.Send(new StormDialled(game, faction) { Amount = amount });
    }
}
