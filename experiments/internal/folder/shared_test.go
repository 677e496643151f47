package folder

import "testing"

func TestAMountWhoseLocksAreLocalIsRecognised(t *testing.T) {
	const mounts = `/dev/sda1 / ext4 rw,relatime 0 0
files:/home /home nfs rw,vers=3,nolock,local_lock=all 0 0
files:/good /home/good nfs4 rw,local_lock=none 0 0
10.0.0.1@tcp:/fs /my\040scratch lustre rw,localflock 0 0
10.0.0.1@tcp:/fs /fast lustre rw,localflock 0 0
10.0.0.1@tcp:/fs /fast lustre rw,flock 0 0
files:/data /data nfs rw,local_lock=posix 0 0
`
	for path, want := range map[string]string{
		"/home/results":      "nolock",
		"/home":              "nolock",
		"/homes/results":     "",
		"/home/good/results": "",
		"/my scratch/r":      "localflock",
		"/fast/r":            "",
		"/data/r":            "local_lock=posix",
	} {
		if got := localLockOption(mounts, path); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
