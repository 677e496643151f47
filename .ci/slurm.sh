#!/bin/bash
# Runs an experiment through a real Slurm, which it starts on loopback and stops
# again. It cancels a task, submits what is missing, and compares the counts
# with those of a local run. It needs Debian's slurm-wlm and munge.
#
# Usage: .ci/slurm.sh [PUZZLEBENCH]    (default bin/puzzlebench)
set -euo pipefail
PATH=$PATH:/usr/sbin

fail() {
	echo "slurm.sh: $*" >&2
	exit 1
}

puzzlebench=$(realpath -m "${1:-bin/puzzlebench}")
[ -x "$puzzlebench" ] || fail "there is no $puzzlebench; run make build"
for program in mungekey munged slurmctld slurmd sbatch; do
	command -v $program >/dev/null || fail "there is no $program; install slurm-wlm and munge"
done
[ "$(id -u)" = 0 ] || fail "slurmd must run as root"

# await WHAT COMMAND… retries the command for two minutes.
await() {
	local what=$1 deadline=$((SECONDS + 120))
	shift
	until "$@"; do
		((SECONDS < deadline)) || fail "still waiting for $what"
		sleep 0.2
	done
}
queue_is_empty() {
	local jobs
	jobs=$(squeue --noheader) && [ -z "$jobs" ]
}
node_is_idle() { [ "$(sinfo --noheader --format=%t 2>/dev/null)" = idle ]; }

dir=$(mktemp -d /tmp/puzzlebench-slurm.XXXXXX) # short, as a socket's path must be
daemons=() # newest first
ready=
stop() {
	local status=$?
	set +e
	if [ -n "$ready" ]; then
		scancel --user=root
		(await "the jobs to end" queue_is_empty)
	fi
	for pid in "${daemons[@]}"; do
		kill "$pid"
		wait "$pid"
	done
	((status == 0)) || find "$dir" -name '*.log' -exec tail -n 15 {} + >&2
	rm -rf "$dir"
	exit $status
}
trap stop EXIT
trap 'exit 1' INT TERM
daemon() {
	"$@" >"$dir/$1.log" 2>&1 &
	daemons=($! "${daemons[@]}")
}

cd "$dir"
mkdir -m 755 run state spool
mkdir -m 700 key
chmod 755 .
# Nothing of another cluster's may reach this one's commands.
unset "${!SLURM_@}" "${!SBATCH_@}" "${!SQUEUE_@}" "${!SCANCEL_@}" "${!SINFO_@}"
export SLURM_CONF=$dir/slurm.conf
cat >slurm.conf <<EOF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$dir/run/munge.sock
StateSaveLocation=$dir/state
SlurmdSpoolDir=$dir/spool
SlurmctldPidFile=$dir/run/slurmctld.pid
SlurmdPidFile=$dir/run/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
MailProg=/bin/true
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=2000
PartitionName=main Nodes=ALL Default=YES State=UP
EOF
mungekey --create --keyfile="$dir/key/munge.key"
daemon munged --foreground --socket="$dir/run/munge.sock" --key-file="$dir/key/munge.key" \
	--pid-file="$dir/run/munged.pid" --seed-file="$dir/key/munge.seed"
await munged test -S run/munge.sock
daemon slurmctld -D
daemon slurmd -D -N localhost
await "the node" node_is_idle
ready=yes

# While the file hold exists, the solver's one run waits, and says in which task.
cat >gate.sh <<'EOF'
if [ -e hold ]; then
	echo "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID $$" >held
	exec sleep 600
fi
echo '{"outcome": "solved", "moves": ["1", "3", "2"]}'
EOF
cat >study.toml <<'EOF'
puzzles = ["shuttle:1..4", "peg:4..5"]
algorithms = ["bfs", "astar:sym"]
repeats = 3

[[group]]
puzzles = ["shuttle:1"]
algorithms = ["gate"]

[solvers.gate]
command = ["sh", "gate.sh"]
EOF
out="it's a \$folder"
submit() { "$puzzlebench" run study.toml --out "$out" --slurm --tasks 4 --sbatch=--time=5 --sbatch=--partition=main | tee submitted; }
counts() {
	"$puzzlebench" export "$1" --format jsonl |
		sed -E 's/"expanded_below".*"repeat"/"repeat"/; s/,"iterations".*//'
}

touch hold
submit
grep -q 'submitted 39 runs in 4 tasks' submitted || fail "the first submission is not the whole experiment"
await "the held run" test -s held
read -r task solver <held
echo "cancelling task $task"
scancel "$task"
await "the array and its report" queue_is_empty
! kill -0 "$solver" 2>/dev/null || fail "the cancelled task left its solver running"
[ -s "$out/report.html" ] || fail "the report did not follow an array with a cancelled task"
! counts "$out" | grep -q gate || fail "the cancelled run was recorded"

rm hold "$out/report.html"
submit
grep -q ' in 1 task ' submitted || fail "the second submission is not the cancelled task alone"
await "the second array and its report" queue_is_empty
[ -s "$out/report.html" ] || fail "there is no second report"
submit
grep -q 'nothing is missing' submitted || fail "runs are still missing"

"$puzzlebench" run study.toml --out local --no-report >/dev/null
[ "$(wc -l <"$out/records.jsonl")" = 39 ] || fail "the runs are not recorded once each"
diff <(counts local) <(counts "$out") || fail "Slurm and a local run give different counts"
echo "ok: Slurm gives the 39 records of a local run"
