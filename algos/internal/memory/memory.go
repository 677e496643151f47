// Package memory gets large blocks straight from the system, says which types
// may be kept in them, and how much the system has free.
//
// A block from the garbage-collected heap stays resident long after a search
// drops it, so no memory limit could be kept with it. A mapped block is given
// back at once, is zeroed only where it is touched, and on Linux gets huge
// pages and grows without being copied.
package memory

// Page is the size of a huge page.
const Page = 2 << 20

// assumedFree stands in where the system does not say what is free.
const assumedFree = 4 << 30
