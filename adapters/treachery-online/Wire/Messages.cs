namespace TreacheryAdapter.Wire;

// The parameters and result of `act`, as in conformance/protocol/messages.py.

sealed record Act(Deed Action, Reaction[] Reactions);

enum Verdict { Accepted, Rejected, Unsupported }

enum Uptake { NotOffered, Used, Refused }

sealed record Reply(Verdict Verdict, State State, Uptake[] Reactions, string Reason = "");
