package folder

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// localLocks are the mount options of NFS, Lustre and SMB under which a lock holds
// on its own machine alone.
var localLocks = []string{"nolock", "local_lock=all", "local_lock=posix", "localflock", "nobrl"}

// CheckShared refuses a folder in which the writers of several machines would not
// see each other's locks, and so overwrite each other's records. It can tell on Linux only.
func CheckShared(dir string) error {
	mounts, _ := os.ReadFile("/proc/self/mounts")
	if option := localLockOption(string(mounts), realPath(dir)); option != "" {
		return fmt.Errorf("%s is on a file system that is mounted with %s, so shards on different machines would "+
			"overwrite each other's records; choose a folder with --out on one whose locks hold across machines", dir, option)
	}
	return nil
}

// realPath returns the nearest folder that exists of those that dir lies in, without links.
func realPath(dir string) string {
	dir, _ = filepath.Abs(dir)
	for {
		real, err := filepath.EvalSymlinks(dir)
		if err == nil || dir == filepath.Dir(dir) {
			return real
		}
		dir = filepath.Dir(dir)
	}
}

var mountEscapes = strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)

// localLockOption returns one of localLocks, if the mount that holds path has it.
func localLockOption(mounts, path string) string {
	var deepest, options string
	for line := range strings.Lines(mounts) {
		fields := strings.Fields(line) // the device, the mount point, the type, the options
		if len(fields) < 4 {
			continue
		}
		point := strings.TrimSuffix(mountEscapes.Replace(fields[1]), "/") + "/"
		if strings.HasPrefix(path+"/", point) && len(point) >= len(deepest) {
			deepest, options = point, fields[3]
		}
	}
	for option := range strings.SplitSeq(options, ",") {
		if slices.Contains(localLocks, option) {
			return option
		}
	}
	return ""
}
