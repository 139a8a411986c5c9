#!/bin/sh
# Stands in for `oscilla` in the tests of the command line, which take away the display and choose a language.
case ${LANGUAGE:-} in
    de*) LC_ALL=de_DE.UTF-8 ;;
    *) LC_ALL=${LC_ALL:-C.UTF-8} ;;
esac
# Qt warns that Wine 8 cannot scale for each screen. Wine passes QT_ variables on only with this prefix.
export WINEQT_LOGGING_RULES=qt.qpa.windows.warning=false
DISPLAY=$WINE_DISPLAY LC_ALL=$LC_ALL exec wine "$OSCILLA_EXE" "$@"
