using System.Reflection;

namespace TreacheryAdapter.Engine;

/// <summary>The engine has no position loader, so staging reaches members that it does not make public.</summary>
static class Hidden
{
    const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    public static void Set(object target, string property, object? value) =>
        Property(target, property).SetValue(target, value);

    public static T Get<T>(object target, string property) => (T)Property(target, property).GetValue(target)!;

    public static void Call(object target, string method, params object[] arguments) =>
        (target.GetType().GetMethod(method, Any, [.. arguments.Select(argument => argument.GetType())])
            ?? throw Missing(target, method)).Invoke(target, arguments);

    static PropertyInfo Property(object target, string name) =>
        target.GetType().GetProperty(name, Any) ?? throw Missing(target, name);

    static MissingMemberException Missing(object target, string name) => new(target.GetType().Name, name);
}
