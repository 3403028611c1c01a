TEMPLATE = aux
OTHER_FILES = $$files($$PWD/catalogs/*) $$files($$PWD/dungeons/*, true)

# Programs look for their data in ../share/dungeonmaster, so a build folder anywhere gets a link to this one.
unix {
    mkpath($$BUILD_ROOT/share)
    system(ln -sfn $$shell_quote($$PWD) $$shell_quote($$BUILD_ROOT/share/dungeonmaster))
}
