# What every compiled subproject shares. `qmake6 CONFIG+=strict` makes warnings errors.

CONFIG += c++20 warn_on
CONFIG -= app_bundle debug_and_release
QT = core gui xml
INCLUDEPATH += $$SOURCE_ROOT
DEFINES += QT_NO_FOREACH DM_VERSION=\\\"$$DM_VERSION\\\"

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
    strict: QMAKE_CXXFLAGS += -Werror
    ccache: QMAKE_CXXFLAGS += -fpch-preprocess
}

# Adds every source and header under the given folders. File names must be unique within a subproject.
defineTest(addSources) {
    for(folder, ARGS) {
        SOURCES += $$files($$folder/*.cpp, true)
        HEADERS += $$files($$folder/*.h, true)
    }
    export(SOURCES)
    export(HEADERS)
}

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
