echo "$VERDICT"
