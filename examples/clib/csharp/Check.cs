// Plays a whole game through SoulsEngine, and misuses it. A real client would read
// the replies with a JSON library, which Mono's base library lacks.

using System;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Souls;

static class Check
{
    const string View = @"{""jsonrpc"":""2.0"",""id"":1,""method"":""view""}";
    static volatile object nothing = null;

    static void Main()
    {
        var engine = new SoulsEngine();
        using (engine)
        {
            PlaysAGame(engine);
            KeepsText(engine);
            BearsTheHostsSignals(engine);
            Find(engine.Call("start"), @"""code"":-32602,");
            if (engine.Request(@"{""jsonrpc"":""2.0"",""method"":""hello""}") != null) throw new Exception("a notification has a reply");
            Throws<ArgumentNullException>(() => engine.Request(null));
            Throws<ArgumentException>(() => engine.Request("{}\0"));
            Throws<ArgumentException>(() => engine.Request("\ud800"));
        }
        engine.Cancel();
        engine.Dispose();
        Throws<ObjectDisposedException>(() => engine.Call("hello"));
        Find(Throws<ArgumentException>(() => new SoulsEngine(@"{""limit"":1}")).Message, "unknown field");
    }

    // Seat 1 takes any legal action, and a bot thinks for seat 2 on another thread.
    static void PlaysAGame(SoulsEngine engine)
    {
        string match = Find(engine.Call("start", $@"{{""ruleset"":""combat"",""seed"":""{1:D64}""}}"), @"""match"":""(.+?)""");
        var random = new Random(1);
        for (;;)
        {
            string view = engine.RequestAs(match, 1, View);
            string step = Find(view, @"""step"":(\d+)"), at = $@"""match"":""{match}"",""step"":{step}";
            switch (Find(view, @"""prompt"":\{""seat"":(\d+)"))
            {
                case "0":
                    Console.WriteLine($"combat: seat {Find(view, @"""winner"":([12])")} wins at step {step}");
                    return;
                case "1":
                    var legal = Regex.Matches(view, @"""action"":\{([^{}]|\{[^{}]*\})*\}");
                    Find(engine.Call("apply", "{" + at + "," + legal[random.Next(legal.Count)] + "}"), @"""result"":");
                    break;
                default:
                    var thinking = Task.Run(() => engine.Call("bot", $@"{{{at},""level"":""easy"",""seed"":""{int.Parse(step):D64}""}}"));
                    Find(thinking.Result, @"""result"":");
                    break;
            }
        }
    }

    static void KeepsText(SoulsEngine engine)
    {
        const string name = "Rōnin 浪人 🐀";
        string card = $@"{{""id"":""ronin"",""name"":""{name}"",""type"":""monster"",""souls"":2,""attack"":1}}";
        Find(engine.Call("ruleset", @"{""ruleset"":""soulreaper"",""setup"":{""cards"":{""cards"":[" + card + "]}}}"), $@"""name"":""{name}""");
    }

    // A collection stops the other threads with a signal, some of them inside a request.
    // A null reference is a signal too, which Go must pass on.
    static void BearsTheHostsSignals(SoulsEngine engine)
    {
        var threads = new Task[4];
        for (int i = 0; i < threads.Length; i++)
        {
            threads[i] = Task.Factory.StartNew(() =>
            {
                for (int round = 0; round < 100; round++)
                {
                    Find(engine.Call("rulesets"), @"""result"":");
                    GC.Collect();
                    Throws<NullReferenceException>(() => nothing.ToString());
                }
            }, TaskCreationOptions.LongRunning);
        }
        Task.WaitAll(threads);
    }

    // Returns the pattern's first group.
    static string Find(string reply, string pattern)
    {
        var found = Regex.Match(reply, pattern);
        if (!found.Success) throw new Exception($"there is no {pattern} in: {reply}");
        return found.Groups[1].Value;
    }

    static T Throws<T>(Action misuse) where T : Exception
    {
        try { misuse(); }
        catch (T expected) { return expected; }
        throw new Exception($"there is no {typeof(T)}");
    }
}
