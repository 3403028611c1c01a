TEMPLATE = subdirs
SUBDIRS = common game prover view editor tools typist
