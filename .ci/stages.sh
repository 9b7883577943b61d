# shellcheck shell=bash
# `stage COMMAND...` runs one check and goes on whatever comes of it. `finish` prints each one's time, and fails if one did.
stage_lines=()
stage_status=0

minutes() {
    printf '%3d:%02d' $(($1 / 60)) $(($1 % 60))
}

stage() {
    local start=$SECONDS verdict=passed
    echo "== $*"
    "$@" || verdict=FAILED stage_status=1
    stage_lines+=("$(minutes $((SECONDS - start)))  $verdict  $*")
    echo "== ${stage_lines[-1]}"
}

finish() {
    printf '%s\n' "" "${stage_lines[@]}" "$(minutes "$SECONDS")  in all"
    return "$stage_status"
}
