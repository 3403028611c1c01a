#include "game/save/file/Digest.h"

#include "common/base/Task.h"

#include <QCryptographicHash>

namespace dm {
namespace {

/// Where the attribute's value starts and ends; both are the file's end if it has none.
std::pair<qsizetype, qsizetype> findDigest(const QByteArray& save)
{
    const QByteArray opening = R"( digest=")";
    const qsizetype at = save.indexOf(opening);
    const qsizetype end = at < 0 ? -1 : save.indexOf('"', at + opening.size());
    return end < 0 ? std::pair(save.size(), save.size()) : std::pair(at + opening.size(), end);
}

/// It is wrong if the task is cancelled.
QByteArray digestOf(const QByteArray& save)
{
    const QByteArray text = QByteArray(save).replace("\r\n", "\n");
    const auto [start, end] = findDigest(text);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArrayView(text).first(start));
    constexpr qsizetype piece = qsizetype{1} << 20;
    for (qsizetype at = end; at < text.size() && Task::goesOn(); at += piece)
        hash.addData(QByteArrayView(text).sliced(at, std::min(piece, text.size() - at)));
    return hash.result().toHex();
}

} // namespace

QByteArray withDigest(QByteArray save)
{
    const auto [start, end] = findDigest(save);
    save.replace(start, end - start, digestOf(save));
    return save;
}

bool matchesDigest(const QByteArray& save)
{
    const auto [start, end] = findDigest(save);
    return save.sliced(start, end - start) == digestOf(save);
}

} // namespace dm
