// Copy this file into a Unity project, with libsouls under Assets/Plugins.
// It needs only .NET Standard 2.1, and no unsafe code. souls.h has the details of each call.

using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Souls
{
    /// <summary>The rules engine and its matches. Any thread may use it.</summary>
    public sealed class SoulsEngine : IDisposable
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal"; // linked statically
#else
        const string Library = "libsouls";
#endif
        static readonly Encoding StrictUtf8 = new UTF8Encoding(false, true);

        readonly ulong handle;
        long lastId;
        volatile bool disposed;

        /// <param name="options">A JSON object, as for souls_open.</param>
        /// <exception cref="ArgumentException">The options are refused.</exception>
        public SoulsEngine(string options = "{}")
        {
            IntPtr error;
            handle = souls_open(Encode(options, nameof(options)), out error);
            if (handle == 0) throw new ArgumentException(Take(error), nameof(options));
        }

        ~SoulsEngine()
        {
            if (handle != 0) souls_close(handle);
        }

        /// <summary>Calls a method as a judge, and returns the JSON of the reply, which has a "result" or an "error".</summary>
        /// <param name="method">The name of one of the protocol's methods.</param>
        /// <param name="parameters">A JSON object.</param>
        public string Call(string method, string parameters = "{}")
        {
            long id = Interlocked.Increment(ref lastId);
            return Request("{\"jsonrpc\":\"2.0\",\"id\":" + id + ",\"method\":\"" + method + "\",\"params\":" + parameters + "}");
        }

        /// <summary>Answers a whole JSON-RPC request as a judge. It blocks while a bot thinks. A notification gets null.</summary>
        public string Request(string request)
        {
            return Finish(souls_request(OpenHandle(), Encode(request, nameof(request))));
        }

        /// <summary>Answers a request with only what one seat may know and do. Seat 0 is a spectator.</summary>
        public string RequestAs(string match, int seat, string request)
        {
            return Finish(souls_request_as(OpenHandle(), Encode(match, nameof(match)), seat, Encode(request, nameof(request))));
        }

        /// <summary>Stops the bots that are thinking now, whose requests get error 9.</summary>
        public void Cancel()
        {
            souls_cancel(handle);
        }

        /// <summary>Cancels, waits for the requests under way, and frees the engine.</summary>
        public void Dispose()
        {
            disposed = true;
            souls_close(handle);
            GC.SuppressFinalize(this);
        }

        ulong OpenHandle()
        {
            if (disposed) throw new ObjectDisposedException(nameof(SoulsEngine));
            return handle;
        }

        string Finish(IntPtr reply)
        {
            GC.KeepAlive(this); // or the finalizer could cancel the request
            return Take(reply);
        }

        // Strings cross as bytes, since the default marshalling on Windows is not UTF-8.
        static byte[] Encode(string text, string name)
        {
            if (text == null) throw new ArgumentNullException(name);
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("The text has a NUL in it.", name);
            return StrictUtf8.GetBytes(text + "\0");
        }

        static string Take(IntPtr text)
        {
            if (text == IntPtr.Zero) return null;
            try { return Marshal.PtrToStringUTF8(text); }
            finally { souls_free(text); }
        }

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern ulong souls_open(byte[] options, out IntPtr error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern IntPtr souls_request(ulong engine, byte[] request);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern IntPtr souls_request_as(ulong engine, byte[] match, int seat, byte[] request);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern void souls_free(IntPtr text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern void souls_cancel(ulong engine);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern void souls_close(ulong engine);
    }
}
