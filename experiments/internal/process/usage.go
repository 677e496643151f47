package process

import (
	"time"
)

// Usage is what a process has had of the machine so far. A figure that the
// system cannot give is 0.
type Usage struct {
	CPU    time.Duration
	HasCPU bool
	// Waited is how long its threads were ready to run while others ran.
	Waited time.Duration
	Faults int64
}

// OwnUsage returns this process's usage.
func OwnUsage() Usage {
	u := Usage{Waited: ownWaiting(), Faults: pageFaults()}
	u.CPU, u.HasCPU = CPUTime()
	return u
}

// Since returns the usage between an earlier reading and u.
func (u Usage) Since(earlier Usage) Usage {
	return Usage{
		CPU:    u.CPU - earlier.CPU,
		HasCPU: u.HasCPU,
		Waited: max(0, u.Waited-earlier.Waited), // a thread that ends takes its figure with it
		Faults: u.Faults - earlier.Faults,
	}
}
