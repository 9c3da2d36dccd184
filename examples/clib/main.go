// Clib is the engine as a C library, for Unity, Godot, Unreal and any other host
// that cannot start a child process:
//
//	go build -buildmode=c-shared -o libsouls.so ./examples/clib
//
// souls.h is its interface, and csharp/SoulsEngine.cs wraps that for C#.
// docs/engines.md says how to ship it.
package main

// A library needs a main function, which never runs.
func main() {}
