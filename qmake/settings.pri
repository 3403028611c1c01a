# What every compiled subproject shares. `qmake6 CONFIG+=strict` makes warnings errors, and `CONFIG+=sanitize` adds ASan and UBSan.

CONFIG += c++20 warn_on
CONFIG -= app_bundle debug_and_release
QT = core gui xml
INCLUDEPATH += $$SOURCE_ROOT
DEFINES += QT_NO_FOREACH DM_VERSION=\\\"$$DM_VERSION\\\"

# A Qt in a prefix of its own may need the newer C++ library that lies beside it.
QMAKE_LIBDIR += $$[QT_INSTALL_LIBS]

OBJECTS_DIR = $$BUILD_ROOT/obj/$$TARGET
MOC_DIR = $$OBJECTS_DIR
PRECOMPILED_DIR = $$OBJECTS_DIR

gcc {
    QMAKE_CXXFLAGS_WARN_ON = -Wall -Wextra -Wconversion -Wshadow
    # Qt's own headers are not ours to be warned about.
    QMAKE_CXXFLAGS += -isystem $$shell_quote($$[QT_INSTALL_HEADERS])
    for(module, $$list(Core Gui Xml Widgets Test)) {
        QMAKE_CXXFLAGS += -isystem $$shell_quote($$[QT_INSTALL_HEADERS]/Qt$$module)
    }
    sanitize {
        QMAKE_CXXFLAGS += -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -g1
        QMAKE_LFLAGS += -fsanitize=address,undefined
        QMAKE_CXXFLAGS_RELEASE = -O1
        # An index past the end of a list may still be within its block.
        DEFINES += QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS
    }
    strict: QMAKE_CXXFLAGS += -Werror
    ccache: QMAKE_CXXFLAGS += -fpch-preprocess
}

# Adds every source and header under the given folders. File names must be unique within a subproject.
defineTest(addSeparateSources) {
    for(folder, ARGS) {
        SOURCES += $$files($$folder/*.cpp, true)
        HEADERS += $$files($$folder/*.h, true)
    }
    export(SOURCES)
    export(HEADERS)
}

# The same, but those that no earlier call took are compiled as one unit with moc's output, which is several times faster.
# So the names that they keep to themselves must differ too. `CONFIG+=by_folder` makes smaller units, for quick rebuilds.
defineTest(addSources) {
    for(folder, ARGS): found += $$files($$folder/*.cpp, true)
    for(folder, ARGS): found += $$files($$folder/*.h, true)
    found -= $$JOINED_SOURCES $$HEADERS
    for(file, found) {
        included = $$relative_path($$file, $$SOURCE_ROOT)
        by_folder: unit = $$dirname(included)
        else: unit = $$relative_path($$first(ARGS), $$SOURCE_ROOT)
        unit ~= s,/,-,
        words = $$cat($$file)
        contains(file, .*\\.h) {
            HEADERS += $$file
            !contains(words, Q_OBJECT): next()
            included = moc_$$basename(file)
            included ~= s,h$,cpp,
        } else {
            JOINED_SOURCES += $$file
            contains(words, Q_OBJECT): mocs.$$unit += $$basename(file)
        }
        units *= $$unit
        lines.$$unit += "$${LITERAL_HASH}include \"$$included\""
    }
    for(unit, units) {
        # qmake takes the apostrophe in 1'000 for a quote, and may then miss the .moc at a file's end. It sees these.
        for(source, mocs.$$unit) {
            source ~= s,cpp$,moc,
            lines.$$unit += "$${LITERAL_HASH}if 0" "$${LITERAL_HASH}include \"$$source\"" "$${LITERAL_HASH}endif"
        }
        write_file($$OBJECTS_DIR/$${unit}.cpp, lines.$$unit)|error()
        SOURCES += $$OBJECTS_DIR/$${unit}.cpp
    }
    export(SOURCES)
    export(HEADERS)
    export(JOINED_SOURCES)
}

# qmake looks for Q_OBJECT only in the files that it compiles itself.
joined_moc.input = JOINED_SOURCES
joined_moc.output = $$MOC_DIR/${QMAKE_FILE_BASE}.moc
joined_moc.commands = $$shell_quote($$[QT_HOST_LIBEXECS]/moc) ${QMAKE_FILE_IN} -o ${QMAKE_FILE_OUT}
joined_moc.CONFIG = no_link moc_verify
QMAKE_EXTRA_COMPILERS += joined_moc

# Links the given static libraries of this project, users before what they use, and then the map library.
defineTest(linkLibraries) {
    for(name, ARGS) {
        archive = $$BUILD_ROOT/lib/$${QMAKE_PREFIX_STATICLIB}$${name}.$${QMAKE_EXTENSION_STATICLIB}
        LIBS += $$archive
        PRE_TARGETDEPS += $$archive
    }
    LIBS += -L$$BUILD_ROOT/lib -ldmcommon
    export(LIBS)
    export(PRE_TARGETDEPS)
}
