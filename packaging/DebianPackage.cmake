set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME quartet)
set(CPACK_PACKAGE_CONTACT "Quartet maintainers <maintainers@quartet.example>"
    CACHE STRING "The maintainer that the package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "four games in one window: Snake, Duel, Fish and Sokoban")
set(CPACK_PACKAGE_DESCRIPTION "\
Snake has an autopilot, Duel seats two people or bots, Fish is an arcade game
under the sea, and Sokoban comes with a solver, a generator and an editor.
Games resume where they were left, and can be watched again.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/CompressManuals.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Only for those who write Duel bots.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "python3, g++, libjsoncpp-dev, nlohmann-json3-dev, default-jdk-headless, libjson-simple-java")

# dpkg-shlibdeps finds the libraries that are linked. These are loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(loaded
    libqt6sql6-sqlite qt6-qpa-plugins qt6-wayland libqt6svg6 qt6-translations-l10n
    hicolor-icon-theme fonts-dejavu-core "fonts-wqy-microhei | fonts-noto-cjk")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

include(CPack)
