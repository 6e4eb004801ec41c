# Importing Paddle and its toolkits: missing packages, and code written for another release.

- id: paddle-import-retried
  regex: 'partially initialized module ''paddle'' has no attribute ''(?-i:tensor|pir)'' '
  certainty: hint
  fallback: true
  advice:
    en: >-
      This usually follows an earlier `import paddle` that failed part-way in the same process,
      often in a notebook. Restart the kernel or app. If it comes back, run `python -c "import
      paddle"` in a terminal with the same interpreter: any error there is the one to fix.
    zh: >-
      这通常是因为同一进程里之前的 `import paddle` 中途失败了，在 notebook 里尤其常见。请重启内核或应用。如果仍然报错，请在终端里用同一个解释器执行 `python -c "import paddle"`，这时的报错才是真正需要解决的问题。
  source: https://github.com/PaddlePaddle/Paddle/issues/45307
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/37010
    - https://github.com/PaddlePaddle/Paddle/issues/73624
  examples: "AttributeError: partially initialized module 'paddle' has no attribute 'tensor' (most likely due to a circular import)"
  near_misses: "AttributeError: partially initialized module 'paddle' has no attribute 'to_tensor' (most likely due to a circular import)"

- id: paddle-no-inference
  match:
    - "cannot import name 'inference' from 'paddle'"
  regex: 'from paddle import inference\s+ImportError: cannot import name ''inference'''
  unless_regex: 'pyinstaller|nuitka|_MEI\d|pyimod0\d'
  certainty: hint
  advice:
    en: >-
      The `paddle` that Python found is older than 2.0, incomplete, or the unrelated package of that
      name. Run `python -m pip uninstall paddle paddlepaddle paddlepaddle-gpu`, install a current
      `paddlepaddle` or `paddlepaddle-gpu` (only one), and restart Python. Rename any `paddle.py` or
      `paddle` folder beside your script.
    zh: >-
      Python 找到的 `paddle` 低于 2.0、安装不完整，或者是与飞桨无关的同名包。请执行 `python -m pip uninstall paddle paddlepaddle paddlepaddle-gpu`，再安装较新的 `paddlepaddle` 或 `paddlepaddle-gpu`（只装一个）并重启 Python。脚本目录下如有 `paddle.py` 或 `paddle` 文件夹，请改名。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/1715
    - https://github.com/PaddlePaddle/PaddleOCR/issues/2484
    - https://github.com/PaddlePaddle/PaddleOCR/issues/2743
  examples:
    - "ImportError: cannot import name 'inference' from 'paddle' (unknown location)"
    - "    from paddle import inference\nImportError: cannot import name 'inference'"
  near_misses: "ImportError: cannot import name 'inference' from 'demo'"

- id: paddle-layers-moved
  match: "No module named 'paddle.nn.layer.layers'"
  when: {paddle: '<2.5'}
  certainty: fix
  advice:
    en: >-
      This module came with Paddle 2.5. PaddleNLP 2.6 imports it, and PaddleHub and PaddleSpeech
      install PaddleNLP. To keep your Paddle, run `pip install paddlenlp==2.5.2`; that is the choice
      for PaddleSpeech 1.4.1 and older, which need Paddle 2.4. Otherwise upgrade Paddle to 2.5 or
      later.
    zh: >-
      这个模块从 Paddle 2.5 才开始提供。PaddleNLP 2.6 会导入它，而 PaddleHub 和 PaddleSpeech 都依赖 PaddleNLP。如果要保留当前的 Paddle，请执行 `pip install paddlenlp==2.5.2`；PaddleSpeech 1.4.1 及更早版本需要 Paddle 2.4，应选这种办法。否则请把 Paddle 升级到 2.5 及以上。
  provenance:
    - https://github.com/PaddlePaddle/PaddleNLP/issues/6665
    - https://github.com/PaddlePaddle/PaddleSpeech/issues/3528
    - https://github.com/PaddlePaddle/PaddleNLP/issues/6847
  examples: "import paddlehub\nModuleNotFoundError: No module named 'paddle.nn.layer.layers'"
  near_misses: "paddlepaddle 2.6.1\nModuleNotFoundError: No module named 'paddle.nn.layer.layers'"

- id: paddlenlp-no-taskflow
  match:
    - "cannot import name 'Taskflow' from 'paddlenlp'"
    - "The task name:information_extraction is not in Taskflow list"
  unless_regex: 'paddlenlp\W{1,4}(?:2\.[3-9]|3\.)'
  certainty: hint
  advice:
    en: >-
      Python is probably loading an old PaddleNLP, such as the one preinstalled on AI Studio. Run
      `python -m pip install -U paddlenlp`, then restart the notebook kernel, which keeps the old
      one loaded. If it persists, `import paddlenlp; print(paddlenlp.__file__)` shows which copy is
      used; rename any `paddlenlp.py` of your own.
    zh: >-
      Python 加载的很可能是旧版 PaddleNLP，例如 AI Studio 预装的版本。请执行 `python -m pip install -U paddlenlp`，然后重启 notebook 内核，否则用的仍是旧版。如果还报错，可以用 `import paddlenlp; print(paddlenlp.__file__)` 查看实际加载的位置；自己的文件如果叫 `paddlenlp.py`，请改名。
  source: https://github.com/PaddlePaddle/PaddleNLP/issues/1990
  provenance:
    - https://github.com/PaddlePaddle/PaddleNLP/issues/6083
    - https://github.com/PaddlePaddle/PaddleNLP/issues/3154
  examples:
    - "ImportError: cannot import name 'Taskflow' from 'paddlenlp' (/env/site-packages/paddlenlp/__init__.py)"
    - "AssertionError: The task name:information_extraction is not in Taskflow list, please check your task name."
  near_misses:
    - "paddlenlp==2.6.1\nImportError: cannot import name 'Taskflow' from 'paddlenlp'"
    - "ImportError: cannot import name 'Taskflow' from partially initialized module 'paddlenlp'"

- id: paddledet-not-installed
  regex: 'No module named (?:''ppdet''|ppdet\b)'
  unless_regex: 'pyinstaller|nuitka|_MEI\d|pyimod0\d|paddlex'
  unless_said: 'PYTHONPATH|setup\.py install'
  certainty: fix
  advice:
    en: >-
      `ppdet` is the folder of that name in the PaddleDetection repository, and Python does not find
      it from a script in a subfolder. In the repository's root, run `export
      PYTHONPATH=$PWD:$PYTHONPATH` (in Windows cmd, `set PYTHONPATH=%cd%`) and start the script from
      that terminal. In a notebook, add the root to `sys.path`.
    zh: >-
      `ppdet` 就是 PaddleDetection 仓库里的同名目录，运行子目录里的脚本时 Python 找不到它。请在仓库根目录执行 `export PYTHONPATH=$PWD:$PYTHONPATH`（Windows cmd 中是 `set PYTHONPATH=%cd%`），再在同一个终端里运行脚本。在 notebook 里请把仓库根目录加入 `sys.path`。
  source: https://github.com/PaddlePaddle/PaddleDetection/issues/70
  examples:
    - "ModuleNotFoundError: No module named 'ppdet'"
    - "ImportError: No module named ppdet.core.workspace"
  near_misses: "ModuleNotFoundError: No module named 'ppdet.modeling.model_input'"

- id: paddleseg-not-installed
  match: "No module named 'paddleseg'"
  unless_regex: 'pyinstaller|nuitka|_MEI\d|pyimod0\d|paddlex|slicer'
  unless_said: 'pip3? install (?:-v |-e |paddleseg)'
  certainty: fix
  advice:
    en: >-
      Cloning PaddleSeg is not enough: the scripts in `tools` and `contrib` need it installed. Run
      `python -m pip install -v -e .` in the repository's root, with the same `python` that runs the
      script. Without a clone, run `python -m pip install paddleseg`. In a notebook, restart the
      kernel afterwards.
    zh: >-
      只克隆 PaddleSeg 还不够，`tools` 和 `contrib` 下的脚本要求先安装它。请在仓库根目录，用运行脚本的那个 `python` 执行 `python -m pip install -v -e .`。如果没有克隆仓库，请执行 `python -m pip install paddleseg`。在 notebook 里装完后需要重启内核。
  source: https://github.com/PaddlePaddle/PaddleSeg/issues/3213
  examples: "python tools/train.py\nModuleNotFoundError: No module named 'paddleseg'"
  near_misses: "ModuleNotFoundError: No module named 'paddleseg.deploy'"

- id: paddleocr-predict-system
  match: "NameError: name 'predict_system' is not defined"
  certainty: fix
  advice:
    en: >-
      PaddleOCR 2.7.5 and some 2.7 source checkouts lack an import. Run `pip install
      "paddleocr>=2.8,<3"`, which keeps the 2.x API. If the traceback ends in a clone of the
      repository, add `from tools.infer import predict_system` to its `paddleocr.py`, above `class
      PaddleOCR`.
    zh: >-
      PaddleOCR 2.7.5 和部分 2.7 分支的源码漏掉了一条导入语句。请执行 `pip install "paddleocr>=2.8,<3"`，接口仍与 2.x 一致。如果报错的文件在克隆的仓库里，请在 `paddleocr.py` 的 `class PaddleOCR` 之前加上 `from tools.infer import predict_system`。
  source: https://github.com/PaddlePaddle/PaddleOCR/issues/11846
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/11997
    - https://github.com/PaddlePaddle/PaddleOCR/issues/11136
  examples: "from paddleocr import PaddleOCR\nNameError: name 'predict_system' is not defined"

- id: paddleocr-too-old
  regex: 'cannot import name ''(?:PPStructureV3|PaddleOCRVL|TextDetection|TextRecognition|LayoutDetection|PPChatOCRv4Doc)'' from ''paddleocr'''
  certainty: fix
  advice:
    en: >-
      The PaddleOCR that was loaded is older than this code: these classes came with 3.0, and
      `PaddleOCRVL` with 3.3. Run `python -m pip install -U "paddleocr[doc-parser]"`, upgrade Paddle
      to 3.x as well, and restart Python. Run the script from outside any older PaddleOCR checkout,
      which would be imported instead.
    zh: >-
      实际加载的 PaddleOCR 比这段代码旧：这些类从 3.0 开始提供，`PaddleOCRVL` 则需要 3.3。请执行 `python -m pip install -U "paddleocr[doc-parser]"`，同时把 Paddle 升级到 3.x，再重启 Python。不要在旧版 PaddleOCR 的源码目录里运行脚本，否则导入的会是那份源码。
  source: https://github.com/PaddlePaddle/PaddleOCR/issues/17428
  provenance: https://github.com/PFCCLab/PPOCRLabel/issues/187
  examples: "ImportError: cannot import name 'PaddleOCRVL' from 'paddleocr' (/env/site-packages/paddleocr/__init__.py)"
  near_misses: "ImportError: cannot import name 'PaddleOCRVL' from partially initialized module 'paddleocr'"

- id: paddlex-2-api
  regex:
    - 'cannot import name ''transforms'' from ''paddlex'''
    - 'module ''paddlex'' has no attribute ''(?:load_model|det|seg|cls|datasets|deploy)'''
  unless: 'partially initialized module'
  unless_regex: 'paddlex\W{1,4}2\.\d|paddlex[\\/]+(?:cv|__init__\.py", line)'
  certainty: hint
  advice:
    en: >-
      This code is for PaddleX 2.x or older. Version 3 is a rewrite without `load_model`,
      `transforms` or `det`. Check `pip show paddlex`. To run 2.x code as it is, install
      `paddlex==2.1.0` with Paddle 2.4 or older in a separate environment; on 3.x, use
      `create_model` or `create_pipeline`.
    zh: >-
      这段代码是按 PaddleX 2.x 或更早的版本写的。3.x 经过重写，不再有 `load_model`、`transforms`、`det` 等接口。请用 `pip show paddlex` 确认版本。如果想原样运行 2.x 的代码，请在单独的环境里安装 `paddlex==2.1.0` 和 2.4 或更早的 Paddle；在 3.x 上请改用 `create_model` 或 `create_pipeline`。
  source: https://github.com/PaddlePaddle/PaddleX/issues/2523
  provenance: https://github.com/PaddlePaddle/PaddleX/issues/4743
  examples:
    - "AttributeError: module 'paddlex' has no attribute 'load_model'"
    - "ImportError: cannot import name 'transforms' from 'paddlex' (/env/site-packages/paddlex/__init__.py)"
  near_misses:
    - "AttributeError: partially initialized module 'paddlex' has no attribute 'load_model'"
    - "paddlex==2.1.0\nAttributeError: module 'paddlex' has no attribute 'det'"
