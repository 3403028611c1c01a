#pragma once

// The words of the catalog dialog. Which attributes there are, and what they may hold, comes from fieldsOf().

#include "editor/document/catalogs/TypeKind.h"
#include "editor/document/catalogs/xml/XmlElement.h"

namespace dm::editor {

struct PictureSlot {
    QString tag;
    QString title;
    QString hint;
    bool isRare = false; ///< It is shown only for an entry that has it.
};

/// A kind of child that an entry may have, each of which is a card in the form.
struct FormSection {
    QString title;
    QString hint;
    XmlElement blank;
    int most = 1;
};

struct KindInfo {
    QString title;    ///< "Wall ornates"
    QString noun;     ///< "Wall Ornate"
    XmlElement blank; ///< What an entry that starts from nothing has.
    QList<PictureSlot> pictures;
    QList<FormSection> sections;
};

KindInfo infoOf(TypeKind kind);

struct FieldWords {
    QString hint;
    QString unit = {};
};

/// Empty for an attribute that the table has yet to hear of.
FieldWords wordsFor(const QString& tag, const QString& attribute);
/// False where the reader would accept the attribute to no purpose, or only for another `kind` of attack.
bool appliesTo(const XmlElement& element, const QString& attribute);

} // namespace dm::editor
