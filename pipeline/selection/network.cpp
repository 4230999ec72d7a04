#include "pipeline/selection/network.h"

#include "pipeline/core/environment.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#ifdef CALOTYPE_ONNX_RUNTIME

#include "pipeline/selection/model_store.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibrary>
#include <QThread>
#include <QtEndian>

#define ORT_API_MANUAL_INIT
#include <onnxruntime_cxx_api.h>

#include <cstring>
#include <mutex>
#include <numeric>

namespace calotype::selection {
namespace {

using Name = std::string;
using Shape = std::vector<int64_t>;

constexpr int64_t channels = std::tuple_size_v<Feature>;
constexpr int64_t trainedPatches = 37; // Each way.
constexpr int layers = 12;
constexpr int64_t attentionHeads = 6;

// Not linked, because loading it would slow down every start.
void loadRuntime()
{
    static std::mutex mutex;
    static bool isLoaded = false;
    const std::scoped_lock lock(mutex);
    if (isLoaded)
        return;
    const QString own = pathInEnvironment("lib/libonnxruntime.so.1");
    QFunctionPointer entry =
        QLibrary::resolve(own.isEmpty() ? QString::fromUtf8(CALOTYPE_ONNX_RUNTIME) : own, "OrtGetApiBase");
    if (!entry)
        entry = QLibrary::resolve("onnxruntime", 1, "OrtGetApiBase");
    const OrtApi *api = entry ? reinterpret_cast<decltype(&OrtGetApiBase)>(entry)()->GetApi(ORT_API_VERSION) : nullptr;
    if (!api || !api->GetModelEditorApi())
        throw Error(
            Text::tr("Selecting a subject or an object needs ONNX Runtime 1.%1 or later, which is not installed")
                .arg(ORT_API_VERSION));
    Ort::InitApi(api);
    isLoaded = true;
}

QByteArray readWeights(const QString &path, const std::stop_token &stop)
{
    const Model &model = selectionModel();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path + ": " + file.errorString());
    QByteArray weights = file.size() == model.bytes ? file.readAll() : QByteArray();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    constexpr qsizetype step = 1 << 22;
    for (qsizetype done = 0; done < weights.size(); done += step) {
        throwIfStopped(stop);
        hash.addData(QByteArrayView(weights).sliced(done, std::min(step, weights.size() - done)));
    }
    if (hash.result().toHex() != model.sha256)
        throw Error(
            Text::tr("%1 is damaged, or is not %2. Delete it and download the model again").arg(path, model.name));
    return weights;
}

// The model is published only as weights, so its graph is put together here: a vision transformer (Dosovitskiy and
// others, 2020) with layer scales. The file's hash has been checked, so its contents are trusted.
class GraphBuilder {
public:
    explicit GraphBuilder(const QByteArray &safetensors)
    {
        const auto headerBytes = qFromLittleEndian<qint64>(safetensors.constData());
        m_header = QJsonDocument::fromJson(safetensors.mid(8, headerBytes)).object();
        m_data = safetensors.constData() + 8 + headerBytes;
    }

    Ort::Model build()
    {
        Name tokens = embedded("picture");
        for (int layer = 0; layer < layers; ++layer)
            tokens = block(tokens, "encoder.layer." + std::to_string(layer) + '.');
        Ort::Node last("Identity", "", "last", {normalised(tokens, "layernorm")}, {"features"});
        m_graph.AddNode(last);

        auto inputs = port("picture", {1, 3, -1, -1});
        auto outputs = port("features", {1, -1, channels});
        m_graph.SetInputs(inputs);
        m_graph.SetOutputs(outputs);
        Ort::Model model({{"", 20}, {"com.microsoft", 1}});
        model.AddGraph(m_graph);
        return model;
    }

private:
    static std::vector<Ort::ValueInfo> port(const Name &name, const Shape &shape)
    {
        std::vector<Name> sizes;
        for (const int64_t size : shape)
            sizes.push_back(size < 0 ? name + std::to_string(sizes.size()) : Name());
        const Ort::TensorTypeAndShapeInfo tensor(ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT, shape, &sizes);
        std::vector<Ort::ValueInfo> result;
        result.emplace_back(name, Ort::TypeInfo::CreateTensorInfo(tensor.GetConst()).GetConst());
        return result;
    }

    static Ort::OpAttr attribute(const char *name, const Shape &values)
    {
        return {name, values.data(), int(values.size()), ORT_OP_ATTR_INTS};
    }

    static Ort::OpAttr attribute(const char *name, int64_t value) { return {name, &value, 1, ORT_OP_ATTR_INT}; }

    Name newName() { return std::to_string(m_names++); }

    Name node(const Name &type, const std::vector<Name> &inputs, Ort::OpAttr setting = {}, const Name &domain = {})
    {
        std::vector<Ort::OpAttr> attributes;
        if (setting != nullptr)
            attributes.push_back(std::move(setting));
        Name output = newName();
        Ort::Node made(type, domain, output, inputs, {output}, attributes);
        m_graph.AddNode(made);
        return output;
    }

    template <typename Value>
    Name constant(const void *values, const Shape &shape)
    {
        Ort::Value tensor = Ort::Value::CreateTensor<Value>(m_allocator, shape.data(), shape.size());
        std::memcpy(tensor.GetTensorMutableRawData(), values,
                    sizeof(Value) * tensor.GetTensorTypeAndShapeInfo().GetElementCount());
        Name name = newName();
        m_graph.AddInitializer(name, tensor, false);
        return name;
    }

    // With a shape, it is the part of the tensor that starts after `skipped` values.
    Name weight(const Name &name, Shape shape = {}, int64_t skipped = 0)
    {
        const QJsonObject entry = m_header.value(QString::fromStdString(name)).toObject();
        if (shape.empty())
            for (const auto &size : entry["shape"].toArray())
                shape.push_back(size.toInteger());
        return constant<float>(m_data + entry["data_offsets"][0].toInteger() + skipped * sizeof(float), shape);
    }

    Name transposed(const Name &input, const Shape &order)
    {
        return node("Transpose", {input}, attribute("perm", order));
    }

    Name linear(const Name &input, const Name &name)
    {
        const Name product = node("MatMul", {input, transposed(weight(name + ".weight"), {1, 0})});
        return node("Add", {product, weight(name + ".bias")});
    }

    Name normalised(const Name &input, const Name &name)
    {
        const float epsilon = 1e-6F;
        return node("LayerNormalization", {input, weight(name + ".weight"), weight(name + ".bias")},
                    {"epsilon", &epsilon, 1, ORT_OP_ATTR_FLOAT});
    }

    // A token for the whole picture, then one for each patch with its position added.
    Name embedded(const Name &picture)
    {
        const Name projection = "embeddings.patch_embeddings.projection";
        const Name positions = "embeddings.position_embeddings";
        const Name patches = node("Conv", {picture, weight(projection + ".weight"), weight(projection + ".bias")},
                                  attribute("strides", Shape{Network::patchSize, Network::patchSize}));
        const Name trained =
            transposed(weight(positions, {1, trainedPatches, trainedPatches, channels}, channels), {0, 3, 1, 2});
        const Name places =
            node("Resize", {trained, "", "", node("Shape", {patches})}, {"mode", "cubic", 5, ORT_OP_ATTR_STRING});
        const Shape flat{1, channels, -1};
        const Name row = node("Reshape", {node("Add", {patches, places}), constant<int64_t>(flat.data(), {3})});
        const Name whole = node("Add", {weight("embeddings.cls_token"), weight(positions, {1, 1, channels})});
        return node("Concat", {whole, transposed(row, {0, 2, 1})}, attribute("axis", 1));
    }

    Name block(Name tokens, const Name &layer)
    {
        const auto add = [&](const Name &change, const char *scale) {
            tokens = node("Add", {tokens, node("Mul", {change, weight(layer + scale)})});
        };
        const Name input = normalised(tokens, layer + "norm1");
        const auto part = [&](const char *name) { return linear(input, layer + "attention.attention." + name); };
        // The runtime's own operator never holds the whole matrix of attention.
        const Name attended = node("MultiHeadAttention", {part("query"), part("key"), part("value")},
                                   attribute("num_heads", attentionHeads), "com.microsoft");
        add(linear(attended, layer + "attention.output.dense"), "layer_scale1.lambda1");
        const Name hidden = node("Gelu", {linear(normalised(tokens, layer + "norm2"), layer + "mlp.fc1")});
        add(linear(hidden, layer + "mlp.fc2"), "layer_scale2.lambda1");
        return tokens;
    }

    QJsonObject m_header;
    const char *m_data = nullptr;
    Ort::AllocatorWithDefaultOptions m_allocator;
    Ort::Graph m_graph;
    int m_names = 0;
};

template <typename Work>
auto withRuntimeErrors(const std::stop_token &stop, const Work &work)
{
    try {
        return work();
    } catch (const Ort::Exception &error) {
        throwIfStopped(stop);
        throw Error("ONNX Runtime: " + QString::fromUtf8(error.what()).simplified());
    }
}

class RuntimeNetwork : public Network {
public:
    RuntimeNetwork(const QByteArray &weights, const std::stop_token &stop)
    {
        m_environment.DisableTelemetryEvents();
        Ort::SessionOptions options;
        // The memory and the cores are the renderer's again as soon as a picture is done.
        options.DisableCpuMemArena();
        options.DisableMemPattern();
        options.AddConfigEntry("session.intra_op.allow_spinning", "0");
        options.SetIntraOpNumThreads(std::min(QThread::idealThreadCount(), 8));
        const std::stop_callback cancel(stop, [&] { options.SetLoadCancellationFlag(true); });
        m_session = Ort::Session(m_environment, GraphBuilder(weights).build(), options);
    }

    Grid<Feature> features(const Colours &picture, const std::stop_token &stop) const override
    {
        // ImageNet's statistics, which the network was trained with.
        constexpr Colour mean{0.485F, 0.456F, 0.406F, 0};
        constexpr Colour deviation{0.229F, 0.224F, 0.225F, 1};
        std::vector<float> planes;
        for (int channel = 0; channel < 3; ++channel)
            for (const Colour colour : picture.values)
                planes.push_back((colour[channel] - mean[channel]) / deviation[channel]);

        return withRuntimeErrors(stop, [&] {
            const Shape shape{1, 3, picture.height, picture.width};
            const Ort::Value input =
                Ort::Value::CreateTensor(Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault),
                                         planes.data(), planes.size(), shape.data(), shape.size());
            const char *const inputName = "picture";
            const char *const outputName = "features";
            Ort::RunOptions options;
            const std::stop_callback cancel(stop, [&] { options.SetTerminate(); });
            const auto outputs = m_session.Run(options, &inputName, &input, 1, &outputName, 1);

            return gridOf(picture.size() / patchSize, [&](int index) {
                const float *token = outputs[0].GetTensorData<float>() + (index + 1) * channels;
                const float length = std::sqrt(std::inner_product(token, token + channels, token, 0.0F));
                Feature feature;
                std::transform(token, token + channels, feature.begin(), [&](float value) { return value / length; });
                return feature;
            });
        });
    }

private:
    Ort::Env m_environment{ORT_LOGGING_LEVEL_FATAL, "calotype"};
    mutable Ort::Session m_session{nullptr}; // Run() is thread-safe, but not const.
};

} // namespace

bool Network::isSupported()
{
    return true;
}

std::shared_ptr<const Network> Network::open(const QString &weightsPath, const std::stop_token &stop)
{
    const QByteArray weights = readWeights(weightsPath, stop);
    loadRuntime();
    return withRuntimeErrors(stop, [&] { return std::make_shared<RuntimeNetwork>(weights, stop); });
}

} // namespace calotype::selection

#else

namespace calotype::selection {

bool Network::isSupported()
{
    return false;
}

std::shared_ptr<const Network> Network::open(const QString &, const std::stop_token &)
{
    throw Error(Text::tr("Selecting a subject or an object needs ONNX Runtime, which this build of Calotype lacks"));
}

} // namespace calotype::selection

#endif
