set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME quartet)
set(CPACK_PACKAGE_CONTACT "Quartet maintainers <maintainers@quartet.example>"
    CACHE STRING "The maintainer that the package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "four games in one window: Snake, Duel, Fish and Sokoban")
set(CPACK_PACKAGE_DESCRIPTION "\
Snake has a campaign, a party for four and an autopilot. Duel seats two people
or bots, also over the local network. Fish is an arcade game on two reefs.
Sokoban comes with a solver, an optimiser, a generator and an editor.
Each has a game of the day and medals, resumes where it was left, and can be
watched again.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianDocs.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would ask for /usr/games, which is not on the path of root's or cron's scripts.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Only for those who write Duel bots.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "python3, g++, libjsoncpp-dev, nlohmann-json3-dev, default-jdk-headless, libjson-simple-java")

# dpkg-shlibdeps finds the libraries that are linked. These are loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(loaded
    libqt6sql6-sqlite qt6-qpa-plugins qt6-wayland qt6-translations-l10n
    "qt6-svg-plugins | libqt6svg6 (<< 6.7.2)" hicolor-icon-theme fonts-dejavu-core "fonts-wqy-microhei | fonts-noto-cjk")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

include(CPack)
