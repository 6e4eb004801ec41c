product: Paddle Lite
package: paddle_lite
required: [description, reproduction, log, version]
kind_labels:
  bug: [type/bug-report, type/build]
  feature: [type/feature-request]
# Instructions in its earlier issue templates.
template_regex:
  - '^(?:为使您的问题|如果您没有查询到)[^\n]*'
  - '(?:信息|标题|CPU|GPU):[ \t]*((?:如为报错|简洁、|请包含|预测若用)[^\n]*?)(?:[ \t]{2,}|[ \t]*$)'
# Its log's levels below an error, and what it prints at every start.
noise: ['(?-i:\[[IW] +\d+/ *\d+ )', 'unknow cpu arch']
packages:
  paddle_lite:
    names: [paddle lite, lite, 预测库, opt]
    value: '<version>|<commit>|<branch>'
    formats:
      release: {regex: '(?:release/|paddle-lite/releases/download/)(v2\.\d{1,2}(?:\.\d)?)', example: release/v2.10}
