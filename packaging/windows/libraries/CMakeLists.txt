# The libraries whose own builds do not cross-compile, or have no use for CMake. All are static.
cmake_minimum_required(VERSION 3.21)
project(QuartetLibraries C CXX)
set(SOURCES "" CACHE PATH "Where build-libraries has unpacked them")

file(GLOB zlib_sources ${SOURCES}/zlib/*.c)
add_library(z ${zlib_sources})
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h TYPE INCLUDE)

set(minizip ${SOURCES}/zlib/contrib/minizip)
add_library(minizip ${minizip}/ioapi.c ${minizip}/unzip.c ${minizip}/zip.c)
target_include_directories(minizip PRIVATE ${SOURCES}/zlib)
install(DIRECTORY ${minizip} TYPE INCLUDE FILES_MATCHING PATTERN *.h)

add_library(sqlite3 ${SOURCES}/sqlite3/sqlite3.c)
target_compile_definitions(sqlite3 PRIVATE SQLITE_ENABLE_COLUMN_METADATA)
install(FILES ${SOURCES}/sqlite3/sqlite3.h TYPE INCLUDE)

# Qt needs ICU to read any encoding but Unicode's and Latin-1.
set(icu ${SOURCES}/icu/source)
include_directories(${icu}/common ${icu}/i18n)
add_compile_definitions(U_STATIC_IMPLEMENTATION)
file(GLOB icuuc_sources ${icu}/common/*.cpp)
file(GLOB icuin_sources ${icu}/i18n/*.cpp)
add_library(icuuc ${icuuc_sources})
add_library(icuin ${icuin_sources})
file(GLOB icudt_sources ${icu}/data/icudt*.c)
add_library(icudt ${icudt_sources})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)
install(DIRECTORY ${icu}/common/unicode ${icu}/i18n/unicode TYPE INCLUDE)

install(TARGETS z minizip sqlite3 icuuc icuin icudt)
