add_library(lakehand_translations STATIC)
lakehand_sources(lakehand_translations)

# English needs a catalogue too, for its plurals.
qt_add_lrelease(TS_FILES lakehand_en.ts QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(lakehand_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

add_custom_target(update-translations
    COMMAND Qt6::lupdate -pluralonly -locations none -no-obsolete -I . -extensions cpp,h storage models ui app
            -ts translations/lakehand_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
