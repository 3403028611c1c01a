#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test with no display.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
"$root/tools/build.sh"

passed=0
failed=0
for program in "$root"/build/tests/test-*; do
    status=0
    output=$(QT_QPA_PLATFORM=offscreen "$program" 2>&1) || status=$?
    passes=$(grep -E '^PASS ' <<<"$output" | grep -cvE '::(init|cleanup)TestCase\(\)' || true)
    failures=$(grep -cE '^(FAIL!|XPASS) ' <<<"$output" || true)
    # A program that dies has failed, even if it never got to say so.
    ((status == 0 || failures > 0)) || failures=1
    ((failures == 0)) || grep -vE '^(PASS |Config:|Totals:|\*{5})' <<<"$output" || true
    echo "$(basename "$program") ran $((passes + failures)) tests"
    passed=$((passed + passes))
    failed=$((failed + failures))
done
echo "$passed passed, $failed failed"
((failed == 0 && passed > 0))
