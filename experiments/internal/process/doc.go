// Package process is what the runner needs from the operating system: a
// process's memory and processor time, and a way to end all that it started.
// Where a system cannot give a figure, the function says so; it never guesses.
package process

// Memory is resident memory, in bytes.
type Memory struct {
	Now, Peak int64
	// Data is the part of Now that is in no file, as the program is.
	Data int64
}
