#include "common/art/cutter/SheetHeader.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace dm {
namespace {

constexpr auto form = R"(/* The table of a sprite sheet, written by DungeonMaster's cutter. Strings are UTF-8. */
#ifndef %2_H
#define %2_H

#ifdef __GNUC__
#define %2_UNUSED __attribute__((unused))
#else
#define %2_UNUSED
#endif

struct %1_frame {
    int x, y, w, h;
    int ticks; /* There are 30 a second. */
    int has_offset, dx, dy;
};

struct %1_object {
    const char *name;
    int first_frame, frame_count;
};

/* Indices into %1_objects. */
enum {
%3};

enum { %2_OBJECTS = %4, %2_FRAMES = %5 };

static const char %1_source[] %2_UNUSED = %6;

static const struct %1_frame %1_frames[%2_FRAMES] %2_UNUSED = {
%7};

static const struct %1_object %1_objects[%2_OBJECTS] %2_UNUSED = {
%8};

#endif
)";

/// ASCII letters and digits, with no underscore doubled or at an end, since C++ reserves such names.
QString identifierOf(const QString& name, const QString& fallback)
{
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression breaks("[^A-Za-z0-9]+");
    const QStringList words =
        name.normalized(QString::NormalizationForm_KD).remove(accents).split(breaks, Qt::SkipEmptyParts);
    return words.isEmpty() ? fallback : words.join('_');
}

/// An octal escape ends after three digits, whatever follows. A question mark could begin a trigraph.
QString literalOf(const QString& text)
{
    QString literal;
    for (const char letter : text.toUtf8()) {
        const auto byte = static_cast<uchar>(letter);
        if (byte < ' ' || byte > '~')
            literal += QString::asprintf("\\%03o", byte);
        else if (letter == '"' || letter == '\\' || letter == '?')
            literal.append(u'\\').append(QLatin1Char(letter));
        else
            literal += QLatin1Char(letter);
    }
    return '"' + literal + '"';
}

QString rowOf(const SpriteSheet::Frame& frame)
{
    const QRect& rect = frame.rect;
    const QPoint offset = frame.offset.value_or(QPoint());
    return QString::asprintf("    {%d, %d, %d, %d, %d, %d, %d, %d},\n", rect.x(), rect.y(), rect.width(), rect.height(),
                             frame.ticks, frame.offset ? 1 : 0, offset.x(), offset.y());
}

} // namespace

QByteArray toCHeader(const SpriteSheet& table, const QString& path)
{
    const QString prefix = "sheet_" + identifierOf(QFileInfo(path).completeBaseName(), "table").toLower();
    QSet<QString> taken{"H", "UNUSED", "OBJECTS", "FRAMES"};
    QStringList constants;
    QString frames;
    QString objects;
    qsizetype frameCount = 0;
    for (const SpriteSheet::Object& object : table.objects) {
        const QString wanted = identifierOf(object.name, "object").toUpper();
        QString constant = wanted;
        for (int number = 2; taken.contains(constant); ++number)
            constant = wanted + '_' + QString::number(number);
        taken.insert(constant);
        constants.append("    " + prefix.toUpper() + '_' + constant);
        objects += QString("    {%1, %2, %3},\n")
                       .arg(literalOf(object.name), QString::number(frameCount), QString::number(object.frames.size()));
        for (const SpriteSheet::Frame& frame : object.frames)
            frames += rowOf(frame);
        frameCount += object.frames.size();
    }
    return QString(form)
        .arg(prefix, prefix.toUpper(), QString(constants.join(",\n") + '\n'), QString::number(table.objects.size()),
             QString::number(frameCount), literalOf(table.source), frames, objects)
        .toLatin1();
}

} // namespace dm
