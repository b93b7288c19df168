using TreacheryAdapter.Engine;
using TreacheryAdapter.Wire;

namespace TreacheryAdapter.Playing;

/// <summary>A faction's turn in the Shipment phase, which the engine asks for as a shipment and then a move.</summary>
static class Turns
{
    /// <summary>The first turn starts only now, because the engine takes some events only before it.</summary>
    public static void Start(Table table)
    {
        if (table.Game.CurrentPhase is Phase.BeginningOfShipAndMove) table.EndPhase();
    }

    public static void Defer(Table table, Faction faction)
    {
        Start(table);
        table.Send(new OrangeDelay(table.Game, faction));
    }

    public static void Pass(Table table, Faction faction)
    {
        if (table.Hajr?.Faction == faction) throw new Inexpressible("The engine takes Hajr only together with a move.");
        ReachMove(table, faction);
        // The engine ends a turn with the move, or sooner if there is nothing to move.
        var ended = table.Game.HasActedOrPassed.Contains(faction) && !table.Passed.Contains(faction);
        if (!ended) table.Send(new Move(table.Game, faction) { Passed = true });
        table.Passed.Add(faction);
    }

    public static void Move(Table table, March march)
    {
        var (game, player) = (table.Game, table[march.Faction]);
        var (to, group) = (game.Location(march.To), Counters.ToBattalions(game, player, march.Source, march.NoField));
        ReachMove(table, player.Faction);
        var areAdvisors = group.Values.Any(battalion => battalion.AmountOfSpecialForces > 0);
        var asAdvisors = !march.AsFighters && PlacementEvent.MayMoveAsAdvisors(game, player, to.Territory, areAdvisors);
        table.Send(table.Hajr?.Faction == player.Faction
            ? new Caravan(game, player.Faction) { To = to, ForceLocations = group, AsAdvisors = asAdvisors }
            : new Move(game, player.Faction) { To = to, ForceLocations = group, AsAdvisors = asAdvisors });
        table.Hajr = null;
    }

    public static void LayDown(Table table, PlayHajr hajr)
    {
        ReachMove(table, hajr.Faction);
        if (table.Hajr is not null || !table.Offers<Caravan>(hajr.Faction))
            throw new Refusal("The engine does not offer Hajr.");
        table.Hajr = hajr;
    }

    /// <summary>The engine's Baliset names no faction, and binds whoever moves before the next shipment.</summary>
    public static void LayDown(Table table, PlayBaliset baliset)
    {
        if (table.Baliset is not null || !table.Offers<BrownMovePrevention>(baliset.Faction))
            throw new Refusal("The engine does not offer Baliset.");
        if (Prevention(table.Game, baliset).Validate() is { } objection) throw new Refusal(Names.Of(objection));
        table.Baliset = baliset;
    }

    public static void HandOverBaliset(Table table)
    {
        if (table.Baliset is { } baliset) table.Send(Prevention(table.Game, baliset));
        table.Baliset = null;
    }

    static BrownMovePrevention Prevention(Game game, PlayBaliset baliset) =>
        new(game, baliset.Faction) { Territory = game.Territory(baliset.Territory) };

    static void ReachMove(Table table, Faction faction)
    {
        Start(table);
        if (table.Offers<Shipment>(faction))
            table.Send(new Shipment(table.Game, faction) { Passed = true, KarmaCard = null! });
        if (table.Baliset?.Against == faction) HandOverBaliset(table);
    }
}
