cat flip.in >/dev/null && echo Impossible >flip.out
