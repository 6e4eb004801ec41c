# For any project. Every other profile extends this one.
required: [description, reproduction, log, version]

# Labels and issue types that already say what an issue is. Not Task or 任务: an issue gets
# those when its author chooses nothing.
kind_labels:
  bug:
    - bug
    - bug report
    - bug-report
    - "type: bug"
    - "type:bug"
    - type/bug
    - type-bug
    - kind/bug
    - defect
    - crash
    - regression
    - 缺陷
  feature:
    - enhancement
    - feature
    - feature request
    - feature-request
    - "type: feature"
    - "type:feature"
    - type/feature
    - type-feature
    - kind/feature
    - requirement
    - 需求
    - 新需求
  question: [question, "type: question", "type:question", type/question, kind/question, usage, support, 咨询]
