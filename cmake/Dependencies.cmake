find_package(Qt6 6.8 REQUIRED COMPONENTS Core Gui LinguistTools Sql Svg Test Widgets)
find_package(KF6SyntaxHighlighting REQUIRED)
find_package(Arrow REQUIRED)
find_package(ArrowCompute REQUIRED)
find_package(Parquet REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(thrift REQUIRED IMPORTED_TARGET thrift)
find_program(THRIFT_COMPILER thrift REQUIRED)

# The programs run without activating the environment that they were built in. DT_RPATH, unlike DT_RUNPATH, also
# serves libraries from outside it, so KSyntaxHighlighting finds the same Qt as we do.
get_target_property(qtCoreLibrary Qt6::Core LOCATION)
cmake_path(GET qtCoreLibrary PARENT_PATH qtLibraryFolder)
set(CMAKE_BUILD_RPATH ${qtLibraryFolder})
add_link_options(LINKER:--disable-new-dtags LINKER:--as-needed)
