package process

import "testing"

func TestAProcessorWithoutAModelNameIsNamedByImplementerAndPart(t *testing.T) {
	core := func(implementer, part string) string {
		return "processor\t: 0\nBogoMIPS\t: 243.75\nCPU implementer\t: " + implementer + "\nCPU architecture: 8\nCPU part\t: " + part + "\n\n"
	}
	for cpuinfo, want := range map[string]string{
		"model\t: 85\nmodel name\t: Xeon Gold\n\n":    "Xeon Gold",
		core("0x41", "0xd0c") + core("0x41", "0xd0c"): "ARM (implementer 0x41, part 0xd0c)",
		core("0x41", "0xd0b") + core("0x41", "0xd05"): "ARM (implementer 0x41, part 0xd05) + ARM (implementer 0x41, part 0xd0b)",
		core("0x99", "0x001"):                         "arm64 (implementer 0x99, part 0x001)",
		"processor\t: 0\n":                            "",
	} {
		if got := modelIn(cpuinfo); got != want {
			t.Errorf("%q is named %q, want %q", cpuinfo, got, want)
		}
	}
}
