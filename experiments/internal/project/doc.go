// Package project holds the tests of the repository as a whole: its layout, the
// exported names that releases must keep, and the code and commands in its docs.
package project
