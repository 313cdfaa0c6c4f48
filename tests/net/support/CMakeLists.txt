gridfire_library(test_net_support LINKS games Qt6::WebSockets)
