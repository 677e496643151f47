#!/bin/bash
# Runs an experiment through a real Slurm, which it starts on loopback and stops
# again. It requeues and cancels a task, submits what is missing, and compares
# the counts with those of a local run. It then checks what Slurm is asked for.
# It needs Debian's slurm-wlm and munge.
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

# await WHAT COMMAND… retries the command for a minute.
await() {
	local what=$1 deadline=$((SECONDS + 60))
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
AuthInfo=socket=$dir/run/munge.sock,cred_expire=5
JobAcctGatherType=jobacct_gather/linux
JobAcctGatherFrequency=1
JobAcctGatherParams=OverMemoryKill
StateSaveLocation=$dir/state
SlurmdSpoolDir=$dir/spool
SlurmctldPidFile=$dir/run/slurmctld.pid
SlurmdPidFile=$dir/run/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
DefMemPerCPU=500
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
MailProg=/bin/true
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=2000
PartitionName=main Nodes=ALL Default=YES State=UP
PartitionName=short Nodes=ALL MaxTime=10 State=UP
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
has() { grep -Eq -- "$2" "$1" || fail "$3: there is no \"$2\" in $1"; }
job_in() { sed -En 's/^submitted .* as job ([0-9]+)$/\1/p' "$1"; }
submit() {
	"$puzzlebench" run study.toml --out "$out" --slurm --tasks 4 --time-limit 1m --memory-limit 100MiB "$@" | tee submitted
}
counts() {
	"$puzzlebench" export "$1" --format jsonl |
		sed -E 's/"expanded_below".*"repeat"/"repeat"/; s/,"iterations".*//'
}

# The program is gone before any task starts, as after go run.
touch hold
cp "$puzzlebench" doomed
puzzlebench=./doomed submit --sbatch=--hold --sbatch=--quiet --sbatch=--array=1-4%2
rm doomed
has submitted 'submitted 39 runs in 4 tasks' "the first submission is not the whole experiment"
has submitted 'the report follows' "--quiet lost the report"
job=$(job_in submitted)
scontrol show job "$job" >array
has array 'ArrayTaskThrottle=2' "the throttle is lost"
has array 'MinMemoryNode=534M' "the memory limit is not asked for"
has array 'TimeLimit=00:[1-3][0-9]:00' "the time limit is not asked for"
[ "$(squeue --noheader --array --name=puzzlebench-report | wc -l)" = 1 ] || fail "the report is not one job"
scontrol release "$job"

await "the held run" test -s held
read -r task solver <held
echo "requeueing task $task"
rm held
scontrol requeue "$task"
await "the held run, again" test -s held
read -r task solver <held
echo "cancelling task $task"
scancel "$task"
await "the array and its report" queue_is_empty
! kill -0 "$solver" 2>/dev/null || fail "the cancelled task left its solver running"
[ "$(cat "$out"/slurm/*/"task-${task#*_}.log" | grep -c '^starting task')" = 2 ] || fail "the requeued task lost its log"
has "$out/report.html" "Slurm killed task ${task#*_} of job $job .*: cancelled" "the report does not name the cancelled task"
! counts "$out" | grep -q gate || fail "the cancelled run was recorded"
# A task's log lists its results.
for instance in shuttle:{2..4} peg:{4..5}; do
	[ "$(grep -l "^$instance " "$out"/slurm/*/task-*.log | wc -l)" = 1 ] || fail "$instance was not run by one task"
done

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

# More than the partition has is warned of, and does not leave the job waiting.
small=(run --puzzle shuttle:1 --algo bfs --repeats 1 --slurm)
"$puzzlebench" "${small[@]}" --out large --no-report --memory-limit 32GiB --time-limit 2h --sbatch=-pshort 2>warnings
has warnings 'largest node has 1.95 GiB' "too much memory is not warned of"
has warnings 'the partition allows 10m' "too much time is not warned of"
await "the job that was cut to the partition" queue_is_empty
has large/slurm/*/task-1.log 'only about 1\.9. GiB is free here' "the task does not know its memory"
has large/records.jsonl '"solved"' "the job that was cut to the partition did not run"

# A time of the user's own that the partition does not allow is taken by Slurm, and never starts.
"$puzzlebench" "${small[@]}" --out stuck --no-report --sbatch=--time=2:00:00 --sbatch=-pshort 2>warnings | tee submitted
has warnings 'gives the reason "Partition(Config|TimeLimit)"' "Slurm's reason is not passed on"
scancel "$(job_in submitted)"

# The user's variables hold, and the default memory limit follows them.
SBATCH_MEM_PER_NODE=300 SBATCH_TIMELIMIT=7 "$puzzlebench" "${small[@]}" --out own --no-report --time-limit 1m | tee submitted
scontrol show job "$(job_in submitted)" >array
has array 'TimeLimit=00:07:00' "the user's time is overridden"
await "the job with the user's request" queue_is_empty
has own/records.jsonl '"memory_in_force_bytes":2[0-9]{8}[,}]' "the default limit is not within the job's 300 MiB"

# A task that Slurm kills for its memory, and one that it never starts.
cat >greedy.toml <<'EOF'
puzzles = ["shuttle:1..2"]
algorithms = ["greedy-solver"]

[solvers.greedy-solver]
command = ["sh", "-c", "(head -c 200000000 /dev/zero; sleep 600) | tail"]
EOF
"$puzzlebench" run greedy.toml --out greedy --slurm --sbatch=--mem=100 --sbatch=--hold | tee submitted
job=$(job_in submitted)
scancel "${job}_2"
scontrol release "${job}_1"
await "the greedy job and its report" queue_is_empty
has greedy/report.html "Slurm killed task 1 of job $job .*: out of memory" "the report does not name the task that took too much"
has greedy/report.html "Slurm killed task 2 of job $job .*: cancelled" "the report does not name the task that never started"

# Without a database of clusters, sbatch refuses --clusters, and that is passed on.
! "$puzzlebench" "${small[@]}" --out far --sbatch=--clusters=a,b 2>refusal || fail "--clusters was dropped"
has refusal 'sbatch refused the job' "the refusal of --clusters is not passed on"
echo "ok: Slurm is asked for what the limits and the user say"
