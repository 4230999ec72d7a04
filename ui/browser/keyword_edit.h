#pragma once

#include <QLineEdit>

#include <functional>
#include <optional>

class QCompleter;
class QStringListModel;

namespace calotype {

// Keywords with commas between them. It offers known ones for the one that is being typed.
class KeywordEdit : public QLineEdit {
    Q_OBJECT

public:
    using Source = std::function<QStringList()>;

    KeywordEdit();

    // It is asked once each time that the user starts to type. Its keywords may repeat.
    void setSource(Source source) { m_source = std::move(source); }

protected:
    bool event(QEvent *event) override;

private:
    int startOfKeyword() const;
    void offer();
    void take(const QString &offered);

    Source m_source;
    std::optional<QStringList> m_known;
    QStringListModel *m_offers;
    QCompleter *m_completer;
};

} // namespace calotype
