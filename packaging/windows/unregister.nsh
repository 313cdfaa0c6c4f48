DeleteRegKey SHCTX "Software\Classes\.gridfire"
DeleteRegKey SHCTX "Software\Classes\Gridfire.Game"
DeleteRegKey SHCTX "Software\Classes\gridfire"
