WriteRegStr SHCTX "Software\Classes\.gridfire" "" "Gridfire.Game"
WriteRegStr SHCTX "Software\Classes\Gridfire.Game" "" "Gridfire game"
WriteRegStr SHCTX "Software\Classes\Gridfire.Game\DefaultIcon" "" "$INSTDIR\bin\gridfire.exe,0"
WriteRegStr SHCTX "Software\Classes\Gridfire.Game\shell\open\command" "" '"$INSTDIR\bin\gridfire.exe" --errors-in-window -- "%1"'
WriteRegStr SHCTX "Software\Classes\gridfire" "" "URL:Gridfire"
WriteRegStr SHCTX "Software\Classes\gridfire" "URL Protocol" ""
WriteRegStr SHCTX "Software\Classes\gridfire\shell\open\command" "" '"$INSTDIR\bin\gridfire.exe" --errors-in-window -- "%1"'
