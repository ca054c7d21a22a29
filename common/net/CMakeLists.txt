quartet_library(quartet_net MOC
    SOURCES
        address.cpp
        connection.cpp
        discovery.cpp
        doorway.cpp
        guest.cpp
        host.cpp
        link.cpp
        message.cpp
    LINKS quartet_core Qt6::Network)
