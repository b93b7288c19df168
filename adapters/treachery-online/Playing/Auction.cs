using TreacheryAdapter.Engine;
using TreacheryAdapter.Wire;

namespace TreacheryAdapter.Playing;

/// <summary>Bids in an ordinary auction.</summary>
static class Auction
{
    public static void Pass(Table table, Faction faction) => table.Send(new Bid(table.Game, faction) { Passed = true });

    public static void Raise(Table table, Raise raise)
    {
        var player = table[raise.Faction];
        var share = Allies.Share(player, raise.Shares);
        var bid = new Bid(table.Game, player.Faction) { Amount = raise.Spice - share, AllyContributionAmount = share };
        // A bid that rests on a Karama names the card in the engine, and not in the protocol.
        if (!bid.IsValid) bid.KarmaCard = Bid.ValidKarmaCards(table.Game, player).FirstOrDefault();
        table.Send(bid);
    }

    public static void Take(Table table, TakeCard take) =>
        table.Send(new Bid(table.Game, take.Faction)
        {
            KarmaBid = true,
            KarmaCard = table[take.Faction].Card(take.Card),
        });
}
