"""The workloads of benchmarks.speed. This runs in the Python that has the MXNet to be timed.

It reads the name of a workload from each line of its input, runs it, and answers with the seconds
that one run takes. Several of these processes can so take turns.
"""

import importlib
import io
import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

TURN = 0.2  # seconds for which a workload is repeated
IMAGE = (1, 3, 224, 224)
mx: Any = None  # imported only where it is installed: onnxruntime has a Python of its own


def ready(net: Any, *, active: bool = True, static: bool = True) -> Any:
    net.initialize(mx.init.Xavier())
    net.hybridize(active, static_alloc=static, static_shape=static)
    return net


def zoo(model: str, **how: bool) -> "tuple[Any, Any]":
    net = mx.gluon.model_zoo.vision.get_model(model)
    return ready(net, **how), mx.nd.random.uniform(shape=IMAGE)


def inference(model: str, **how: bool) -> "Callable[[], Any]":
    net, image = zoo(model, **how)
    return lambda: net(image)


def fused() -> "Callable[[], Any]":
    net, image = zoo("resnet50_v1")
    net.optimize_for(image, backend="MKLDNN", static_alloc=True, static_shape=True)
    return lambda: net(image)


def int8() -> "Callable[[], Any]":
    net, image = zoo("resnet50_v1")
    samples = mx.gluon.data.DataLoader(mx.gluon.data.ArrayDataset(image, [0]), batch_size=1)
    small = mx.contrib.quantization.quantize_net_v2(
        net, calib_data=samples, calib_mode="naive", quantize_mode="smart"
    )
    small.hybridize(static_alloc=True, static_shape=True)
    return lambda: small(image)


def export() -> "Callable[[], Any]":
    """Not timed: it writes the file that onnxruntime runs."""
    net, image = zoo("resnet50_v1")
    net(image)
    net.export("resnet")
    mx.onnx.export_model("resnet-symbol.json", "resnet-0000.params", [IMAGE], "float32")
    return lambda: None


def training() -> "Callable[[], Any]":
    net = ready(mx.gluon.model_zoo.vision.resnet18_v1(classes=10))
    trainer = mx.gluon.Trainer(net.collect_params(), "sgd", {"learning_rate": 0.001})
    loss = mx.gluon.loss.SoftmaxCrossEntropyLoss()
    images, labels = mx.nd.random.uniform(shape=(8, 3, 64, 64)), mx.nd.arange(8)

    def step() -> None:
        with mx.autograd.record():
            error = loss(net(images), labels)
        error.backward()
        trainer.step(8)

    return step


def lstm() -> "Callable[[], Any]":
    net = ready(mx.gluon.rnn.LSTM(512, num_layers=2))
    sequences = mx.nd.random.uniform(shape=(35, 32, 512))
    return lambda: net(sequences)


def dot() -> "Callable[[], Any]":
    a = mx.nd.random.uniform(shape=(1024, 1024))
    return lambda: mx.nd.dot(a, a)


def attention() -> "Callable[[], Any]":
    """OpenBLAS's products alternate with OpenMP's operators, so both pools of threads are busy."""
    heads = mx.nd.random.uniform(shape=(12, 128, 64))

    def layers() -> Any:
        x = heads
        for _ in range(12):
            x = mx.nd.batch_dot(mx.nd.softmax(mx.nd.batch_dot(x, x, transpose_b=True) / 8), x)
        return x

    return layers


def small() -> "Callable[[], Any]":
    a = mx.nd.ones((8, 8))

    def operators() -> Any:
        x = a
        for _ in range(250):
            x = mx.nd.relu(x * 0.5 + a) - a
        return x

    return operators


def decoding() -> "Callable[[], Any]":
    images, file = importlib.import_module("PIL.Image"), io.BytesIO()
    shades = [images.effect_mandelbrot((640, 480), (-2, -1, 1, 1), n) for n in (10, 30, 100)]
    images.merge("RGB", shades).save(file, "JPEG", quality=95)
    jpeg = file.getvalue()
    return lambda: [mx.image.imresize(mx.image.imdecode(jpeg), 224, 224) for _ in range(10)]


WORKLOADS: "dict[str, Callable[[], Callable[[], Any]]]" = {
    "resnet": lambda: inference("resnet50_v1"),
    "resnet-imperative": lambda: inference("resnet50_v1", active=False),
    "mobilenet": lambda: inference("mobilenet1.0"),
    "mobilenet-dynamic": lambda: inference("mobilenet1.0", static=False),
    "mobilenet-imperative": lambda: inference("mobilenet1.0", active=False),
    **{make.__name__: make for make in (fused, int8, export, training, lstm, dot)},
    **{make.__name__: make for make in (attention, small, decoding)},
}


def in_mxnet(name: str) -> "Callable[[], Any]":
    global mx  # noqa: PLW0603
    mx = importlib.import_module("mxnet")
    step = WORKLOADS[name]()
    return lambda: (step(), mx.nd.waitall())


def in_onnxruntime(threads: int) -> "Callable[[], Any]":
    onnxruntime, numpy = map(importlib.import_module, ("onnxruntime", "numpy"))
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession("model.onnx", options)
    inputs = {"data": numpy.random.rand(*IMAGE).astype("float32")}
    return lambda: session.run(None, inputs)


def seconds(step: "Callable[[], Any]") -> float:
    times: list[float] = []
    while sum(times) < TURN and len(times) < 100:
        start = time.perf_counter()
        step()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main() -> None:
    steps = {}
    for line in sys.stdin:
        name = line.strip()
        if name not in steps:
            threads = int(os.environ.get("OMP_NUM_THREADS", "0"))
            steps[name] = in_onnxruntime(threads) if name == "onnxruntime" else in_mxnet(name)
            steps[name]()  # the first run allocates memory and compiles kernels
        print("seconds", seconds(steps[name]), flush=True)


if __name__ == "__main__":
    main()
