#include "core/formats/unpacker.h"

#include "core/text/words.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <utility>

namespace classmate {

Unpacker::Unpacker(QIODevice& device)
    : device_(device), archive_(archive_read_new(), archive_read_free),
      gzipCheck_(std::make_unique<z_stream>()) {
    constexpr int withGzipHeader = 16;
    inflateInit2(gzipCheck_.get(), MAX_WBITS + withGzipHeader);
    for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz, archive_read_support_filter_zstd,
                               archive_read_support_format_zip_streamable, archive_read_support_format_tar,
                               archive_read_support_format_raw, archive_read_support_format_empty}) {
        support(archive_.get());
    }
}

Unpacker::~Unpacker() {
    inflateEnd(gzipCheck_.get());
}

tl::expected<bool, QString> Unpacker::nextMember() {
    const auto supply = [](archive*, void* self, const void** block) -> la_ssize_t {
        auto* const unpacker = static_cast<Unpacker*>(self);
        const qint64 count = unpacker->readDevice();
        *block = unpacker->packed_.constData();
        return count;
    };
    if (!std::exchange(isOpen_, true) &&
        archive_read_open(archive_.get(), this, nullptr, supply, nullptr) < ARCHIVE_WARN) {
        return failure();
    }
    for (archive_entry* entry = nullptr;;) {
        // A warning is about the member's name, which need not be readable.
        const int status = archive_read_next_header(archive_.get(), &entry);
        if (status < ARCHIVE_WARN) {
            return failure();
        }
        // Zeros, as a failed disk or download leaves them, pass for a tar with nothing in it.
        if (status == ARCHIVE_EOF && archive_file_count(archive_.get()) == 0 &&
            (archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR) {
            return tl::unexpected(Words::tr("not a text file: it holds bytes that no text has"));
        }
        if (status == ARCHIVE_EOF) {
            return false;
        }
        const QByteArray name = archive_entry_pathname(entry);
        // Word processors and spreadsheets save zips that start with one of these.
        if (name == "[Content_Types].xml" || name == "_rels/.rels" || name == "mimetype") {
            return tl::unexpected(
                Words::tr("not a text file: this is a document, so save its moves as plain text"));
        }
        if (archive_entry_is_data_encrypted(entry) != 0) {
            return tl::unexpected(Words::tr("locked archive: it needs a password, so unpack it first"));
        }
        if (archive_entry_filetype(entry) == AE_IFREG) {
            return true;
        }
    }
}

tl::expected<std::string, QString> Unpacker::read(std::size_t bytes) {
    QByteArray block(static_cast<qsizetype>(bytes), Qt::Uninitialized);
    std::size_t filled = 0;
    for (la_ssize_t count = 1; count > 0 && filled < bytes; filled += count) {
        count = archive_read_data(archive_.get(), block.data() + filled, bytes - filled);
        if (count < 0) {
            return failure();
        }
    }
    return std::string(block.constData(), filled);
}

bool Unpacker::isArchive() const {
    return archive_format(archive_.get()) != ARCHIVE_FORMAT_RAW;
}

qint64 Unpacker::readDevice() {
    constexpr qsizetype blockBytes = 65'536;
    packed_.resize(blockBytes);
    qint64 count = 0;
    do {
        count = device_.read(packed_.data(), blockBytes);
    } while (count == 0 && device_.waitForReadyRead(-1));
    // A pipe reports its end as an error.
    deviceFailed_ = count < 0 && !device_.isSequential();
    count = std::max<qint64>(count, 0);
    return deviceFailed_ || !passesGzipCheck(count) ? ARCHIVE_FATAL : count;
}

/// libarchive ignores gzip's checksum, so a damaged file could pass as other words or moves.
bool Unpacker::passesGzipCheck(qint64 bytes) {
    z_stream& stream = *gzipCheck_;
    stream.next_in = reinterpret_cast<Bytef*>(packed_.data()); // NOLINT(*-reinterpret-cast)
    stream.avail_in = static_cast<uInt>(bytes);
    std::array<Bytef, 16'384> unused{};
    int status = Z_OK;
    while (status == Z_OK && stream.avail_in > 0) {
        stream.next_out = unused.data();
        stream.avail_out = unused.size();
        status = inflate(&stream, Z_NO_FLUSH);
        status = status == Z_STREAM_END ? inflateReset(&stream) : status;
    }
    // An error before any output means that this is not gzip, or only padding after it.
    return status == Z_OK || stream.total_out == 0;
}

tl::unexpected<QString> Unpacker::failure() const {
    if (deviceFailed_) {
        return tl::unexpected(Words::tr("unreadable file: %1").arg(device_.errorString()));
    }
    const QByteArray detail = QByteArray(archive_error_string(archive_.get())).trimmed();
    return tl::unexpected<QString>(
        Words::tr("damaged archive: it is cut short or cannot be unpacked from here on") +
        (detail.isEmpty() ? QString() : " (" + excerptOf(detail.toStdString()) + ')'));
}

bool mayBePacked(std::string_view opening) {
    // Zip, gzip, bzip2, xz, zstd, and the frame that pzstd starts with.
    constexpr std::array<std::string_view, 6> signatures{"PK",       "\x1F\x8B", "BZ",
                                                         "\xFD\x37", "\x28\xB5", "P*"};
    return std::ranges::find(signatures, opening) != signatures.end();
}

} // namespace classmate
