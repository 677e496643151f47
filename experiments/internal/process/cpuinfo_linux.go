package process

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// armImplementers are the makers that the field "CPU implementer" stands for.
var armImplementers = map[string]string{
	"0x41": "ARM", "0x42": "Broadcom", "0x43": "Cavium", "0x46": "Fujitsu", "0x48": "HiSilicon",
	"0x4e": "NVIDIA", "0x50": "APM", "0x51": "Qualcomm", "0x61": "Apple", "0x6d": "Microsoft", "0xc0": "Ampere",
}

// modelIn names the processor that the text of /proc/cpuinfo describes. On arm64
// that has no model name, and the cores may be of several kinds.
func modelIn(cpuinfo string) string {
	if model := field(cpuinfo, "model name"); model != "" {
		return model
	}
	var kinds []string
	for core := range strings.SplitSeq(cpuinfo, "\n\n") {
		implementer := field(core, "CPU implementer")
		part := field(core, "CPU part")
		if implementer == "" || part == "" {
			continue
		}
		maker := cmp.Or(armImplementers[implementer], "arm64")
		kinds = append(kinds, fmt.Sprintf("%s (implementer %s, part %s)", maker, implementer, part))
	}
	slices.Sort(kinds)
	return strings.Join(slices.Compact(kinds), " + ")
}

// field returns the value in the first line "name: value" of a file of /proc.
func field(text, name string) string {
	for line := range strings.Lines(text) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}
