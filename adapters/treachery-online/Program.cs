using TreacheryAdapter;
using TreacheryAdapter.Wire;

Session? session = null;

Rpc.Serve(new()
{
    ["hello"] = _ => Capabilities.Hello,
    ["stage"] = parameters =>
    {
        session = null;
        session = new Session(Rpc.Read<Position>(parameters));
        return session.State;
    },
    ["act"] = parameters =>
        (session ?? throw new InvalidOperationException("No position is staged.")).Act(Rpc.Read<Act>(parameters)),
});
