# shellcheck shell=bash
# Made from the commands' definitions by the update_manual target.
_gridsmith() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} puzzle=${COMP_WORDS[2]-}
  local options='--help --version' choices=''
  case ${COMP_WORDS[1]} in
    solve)
      options='--help -o --output --json --format --skip --threads --budget'
      case $previous in --format) choices='contest grid pbm json tatham problem ' ;; esac
      case $previous in --skip) choices=' ' ;; esac
      case $previous in --threads) choices=' ' ;; esac
      case $previous in --budget) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --time' ;; esac
      case $previous in --time) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --start' ;; esac
      case $previous in --start) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --leap' ;; esac
      case $previous in --leap) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --wait' ;; esac
      case $puzzle in knight|skakac) options+=' --earliest' ;; esac
      case $puzzle in knight|skakac) options+=' --path' ;; esac
      case $previous in --path) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --game' ;; esac
      case $previous in --game) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --hex' ;; esac
      case $puzzle in flip|lights-out) options+=' --graph' ;; esac
      case $puzzle in flip|lights-out) options+=' --counters' ;; esac
      case $puzzle in flip|lights-out) options+=' --distance' ;; esac
      case $previous in --distance) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --pattern' ;; esac
      case $previous in --pattern) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --torus' ;; esac
      case $puzzle in flip|lights-out) options+=' --states' ;; esac
      case $previous in --states) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --target' ;; esac
      case $previous in --target) choices='off on same ' ;; esac
      case $puzzle in flip|lights-out) options+=' --target-file' ;; esac
      case $puzzle in flip|lights-out) options+=' --symbols' ;; esac
      case $previous in --symbols) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --hole' ;; esac
      case $previous in --hole) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --size' ;; esac
      case $previous in --size) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --all-on' ;; esac
      case $puzzle in flip|lights-out) options+=' --many' ;; esac
      case $puzzle in flip|lights-out) options+=' --total' ;; esac
      case $puzzle in flip|lights-out) options+=' --count' ;; esac
      case $puzzle in flip|lights-out) options+=' --all' ;; esac
      case $puzzle in flip|lights-out) options+=' --quiet-patterns' ;; esac
      case $puzzle in flip|lights-out) options+=' --nullity' ;; esac
      case $puzzle in flip|lights-out) options+=' --explain' ;; esac
      case $puzzle in flip|lights-out) options+=' --output-format' ;; esac
      case $previous in --output-format) choices='contest grid pbm ' ;; esac
      case $puzzle in flip|lights-out|even|make-them-even) options+=' --fewest' ;; esac
      ;;
    check)
      options='--help --format --skip --threads --budget'
      case $previous in --format) choices='contest grid pbm json tatham problem ' ;; esac
      case $previous in --skip) choices=' ' ;; esac
      case $previous in --threads) choices=' ' ;; esac
      case $previous in --budget) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --time' ;; esac
      case $previous in --time) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --start' ;; esac
      case $previous in --start) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --leap' ;; esac
      case $previous in --leap) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --wait' ;; esac
      case $puzzle in knight|skakac) options+=' --earliest' ;; esac
      case $puzzle in knight|skakac) options+=' --path' ;; esac
      case $previous in --path) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --game' ;; esac
      case $previous in --game) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --hex' ;; esac
      case $puzzle in flip|lights-out) options+=' --graph' ;; esac
      case $puzzle in flip|lights-out) options+=' --counters' ;; esac
      case $puzzle in flip|lights-out) options+=' --distance' ;; esac
      case $previous in --distance) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --pattern' ;; esac
      case $previous in --pattern) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --torus' ;; esac
      case $puzzle in flip|lights-out) options+=' --states' ;; esac
      case $previous in --states) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --target' ;; esac
      case $previous in --target) choices='off on same ' ;; esac
      case $puzzle in flip|lights-out) options+=' --target-file' ;; esac
      case $puzzle in flip|lights-out) options+=' --symbols' ;; esac
      case $previous in --symbols) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --hole' ;; esac
      case $previous in --hole) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --size' ;; esac
      case $previous in --size) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --all-on' ;; esac
      case $puzzle in flip|lights-out) options+=' --many' ;; esac
      case $puzzle in flip|lights-out) options+=' --count' ;; esac
      case $puzzle in flip|lights-out) options+=' --all' ;; esac
      case $puzzle in flip|lights-out) options+=' --quiet-patterns' ;; esac
      case $puzzle in flip|lights-out) options+=' --nullity' ;; esac
      case $puzzle in flip|lights-out) options+=' --explain' ;; esac
      case $puzzle in flip|lights-out) options+=' --output-format' ;; esac
      case $previous in --output-format) choices='contest grid pbm ' ;; esac
      case $puzzle in flip|lights-out|even|make-them-even) options+=' --fewest' ;; esac
      ;;
    validate)
      options='--help'
      ;;
    gen)
      options='--help --list --games -o --output --family --seed --density --format --budget --size'
      case $previous in --family) choices=' ' ;; esac
      case $previous in --seed) choices=' ' ;; esac
      case $previous in --density) choices=' ' ;; esac
      case $previous in --format) choices='contest grid pbm json tatham problem ' ;; esac
      case $previous in --budget) choices=' ' ;; esac
      case $previous in --size) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --time' ;; esac
      case $previous in --time) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --start' ;; esac
      case $previous in --start) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --leap' ;; esac
      case $previous in --leap) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --wait' ;; esac
      case $puzzle in knight|skakac) options+=' --max-period' ;; esac
      case $previous in --max-period) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --game' ;; esac
      case $previous in --game) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --hex' ;; esac
      case $puzzle in flip|lights-out) options+=' --graph' ;; esac
      case $puzzle in flip|lights-out) options+=' --distance' ;; esac
      case $previous in --distance) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --pattern' ;; esac
      case $previous in --pattern) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --torus' ;; esac
      case $puzzle in flip|lights-out) options+=' --states' ;; esac
      case $previous in --states) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --target' ;; esac
      case $previous in --target) choices='off on same ' ;; esac
      case $puzzle in flip|lights-out) options+=' --target-file' ;; esac
      case $puzzle in flip|lights-out) options+=' --symbols' ;; esac
      case $previous in --symbols) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --hole' ;; esac
      case $previous in --hole) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --like' ;; esac
      case $puzzle in flip|lights-out) options+=' --presses' ;; esac
      case $previous in --presses) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --unique' ;; esac
      case $puzzle in flip|lights-out) options+=' --symmetry' ;; esac
      case $previous in --symmetry) choices='mirror turn top-bottom ' ;; esac
      case $puzzle in flip|lights-out) options+=' --levels' ;; esac
      case $previous in --levels) choices=' ' ;; esac
      case $puzzle in even|make-them-even) options+=' --max-coins' ;; esac
      case $previous in --max-coins) choices=' ' ;; esac
      ;;
    learn)
      options='--help --hint --method'
      case $previous in --hint) choices=' ' ;; esac
      ;;
    judge)
      options='--help --time-limit --memory-limit -o --output --input --test --tests --subtasks --subtask --fail-fast --file-io --either-io --sanitize --sandbox --languages --json'
      case $previous in --time-limit) choices=' ' ;; esac
      case $previous in --memory-limit) choices=' ' ;; esac
      case $previous in --test) choices=' ' ;; esac
      case $previous in --subtask) choices=' ' ;; esac
      case $previous in --file-io) choices=' ' ;; esac
      case $previous in --either-io) choices=' ' ;; esac
      case $previous in --sandbox) choices='on off ' ;; esac
      ;;
    stress)
      options='--help --budget -o --output --seed --max-size --subtask --subtasks --time-limit --memory-limit --file-io --either-io --sanitize --sandbox --languages'
      case $previous in --budget) choices=' ' ;; esac
      case $previous in --seed) choices=' ' ;; esac
      case $previous in --max-size) choices=' ' ;; esac
      case $previous in --subtask) choices=' ' ;; esac
      case $previous in --time-limit) choices=' ' ;; esac
      case $previous in --memory-limit) choices=' ' ;; esac
      case $previous in --file-io) choices=' ' ;; esac
      case $previous in --either-io) choices=' ' ;; esac
      case $previous in --sandbox) choices='on off ' ;; esac
      ;;
    grade)
      options='--help -o --output --roster --upload --column --feedback --starter --time-limit --memory-limit --tests --subtasks --file-io --either-io --sanitize --sandbox --languages --threads --json'
      case $previous in --column) choices=' ' ;; esac
      case $previous in --time-limit) choices=' ' ;; esac
      case $previous in --memory-limit) choices=' ' ;; esac
      case $previous in --file-io) choices=' ' ;; esac
      case $previous in --either-io) choices=' ' ;; esac
      case $previous in --sandbox) choices='on off ' ;; esac
      case $previous in --threads) choices=' ' ;; esac
      ;;
    export)
      options='--help --for -o --output --force --subtasks --tests --time-limit --memory-limit'
      case $previous in --for) choices='kattis domjudge hydro luogu dmoj oj ' ;; esac
      case $previous in --time-limit) choices=' ' ;; esac
      case $previous in --memory-limit) choices=' ' ;; esac
      ;;
    show)
      options='--help -o --output --at --window --answer --hide-solution --format --skip --threads --budget'
      case $previous in --at) choices=' ' ;; esac
      case $previous in --window) choices=' ' ;; esac
      case $previous in --format) choices='contest grid pbm json tatham problem ' ;; esac
      case $previous in --skip) choices=' ' ;; esac
      case $previous in --threads) choices=' ' ;; esac
      case $previous in --budget) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --time' ;; esac
      case $previous in --time) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --start' ;; esac
      case $previous in --start) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --leap' ;; esac
      case $previous in --leap) choices=' ' ;; esac
      case $puzzle in knight|skakac) options+=' --wait' ;; esac
      case $puzzle in knight|skakac) options+=' --earliest' ;; esac
      case $puzzle in knight|skakac) options+=' --path' ;; esac
      case $previous in --path) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --game' ;; esac
      case $previous in --game) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --hex' ;; esac
      case $puzzle in flip|lights-out) options+=' --graph' ;; esac
      case $puzzle in flip|lights-out) options+=' --distance' ;; esac
      case $previous in --distance) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --pattern' ;; esac
      case $previous in --pattern) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --torus' ;; esac
      case $puzzle in flip|lights-out) options+=' --states' ;; esac
      case $previous in --states) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --target' ;; esac
      case $previous in --target) choices='off on same ' ;; esac
      case $puzzle in flip|lights-out) options+=' --target-file' ;; esac
      case $puzzle in flip|lights-out) options+=' --symbols' ;; esac
      case $previous in --symbols) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --hole' ;; esac
      case $previous in --hole) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --size' ;; esac
      case $previous in --size) choices=' ' ;; esac
      case $puzzle in flip|lights-out) options+=' --all-on' ;; esac
      case $puzzle in flip|lights-out) options+=' --explain' ;; esac
      case $puzzle in flip|lights-out) options+=' --output-format' ;; esac
      case $previous in --output-format) choices='contest grid pbm ' ;; esac
      case $puzzle in flip|lights-out|even|make-them-even) options+=' --fewest' ;; esac
      ;;
  esac
  if [[ $current == -* ]]; then
    choices=$options
  elif ((COMP_CWORD == 1)); then
    choices='solve check validate gen learn judge stress grade export show'
  elif ((COMP_CWORD == 2)); then
    choices='knight flip even'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
  [[ -n $choices ]] || compopt -o default 2>/dev/null
}
complete -F _gridsmith gridsmith
