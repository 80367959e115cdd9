# The glossary. `also` and `chinese` are other names that find a term, and `lesson` teaches it.
# `page` overrides the search for its page. A term beyond the course names the nearest lesson.
terms:
- name: regression
  meaning: Predicting a number, such as a price, from other facts about the same thing.
  chinese: [回归]
  lesson: what-is-regression
- name: classification
  meaning: Predicting which of a few classes something is in, such as spam or not, instead of a number.
  chinese: [分类]
  lesson: what-is-regression
- name: linear regression
  meaning: Predicting a number as a weighted sum of the features, plus an intercept.
  also: [linear model]
  chinese: [线性回归, 线性模型]
  lesson: what-is-regression
- name: supervised learning
  meaning: Learning from examples that come with the right answer.
  chinese: [监督学习, 有监督学习]
  lesson: what-is-regression
- name: feature
  meaning: A column that the model may use to make its prediction. Written $x$.
  also: [input, predictor, independent variable, covariate]
  chinese: [特征, 自变量]
  lesson: what-is-regression
- name: target
  meaning: The column to be predicted. Written $y$.
  also: [label, response, dependent variable]
  chinese: [目标, 标签, 因变量]
  lesson: what-is-regression
- name: prediction
  meaning: What the model says the target is, for one row. Written $\hat{y}$.
  also: [fitted value, y hat]
  chinese: [预测值, 拟合值]
  lesson: what-is-regression
- name: weight
  meaning: How much the prediction changes when one feature rises by one unit and the others stay still. Written $w$.
  also: [coefficient, slope]
  chinese: [权重, 系数, 斜率]
  lesson: what-is-regression
- name: intercept
  meaning: The prediction when every feature is 0. Written $b$.
  also: [bias, constant term]
  chinese: [截距, 偏置]
  lesson: what-is-regression
- name: residual
  meaning: The truth minus the prediction, $r = y - \hat{y}$. It is positive where the model is too low.
  also: [error]
  chinese: [残差, 误差]
  lesson: what-is-regression
- name: linear in the weights
  meaning: Each weight multiplies something that can be worked out from the data alone, and the products are added. The model may still curve in $x$.
  also: [linear in the parameters]
  chinese: [参数线性]
  lesson: linear-in-weights
- name: polynomial feature
  meaning: A power of a feature, such as $x^2$, used as one more column so that the fit can bend.
  also: [degree, power]
  chinese: [多项式特征, 多项式回归]
  lesson: linear-in-weights
- name: log feature
  meaning: The logarithm of a positive feature, used as a column. Each doubling then adds the same amount to the prediction.
  also: [logarithm, log transform]
  chinese: [对数特征, 对数变换]
  lesson: linear-in-weights
- name: loss
  meaning: One number that says how wrong the predictions are. Training makes it small.
  also: [loss function, cost function]
  chinese: [损失函数, 代价函数]
  lesson: why-squared-error
- name: mean squared error
  meaning: The mean of the squared residuals. It is smooth, and one large miss counts for more than many small ones.
  also: [MSE, squared error, L2 loss]
  chinese: [均方误差, 平方误差]
  lesson: why-squared-error
- name: root mean squared error
  meaning: The square root of the mean squared error, which puts it back in the units of the target.
  also: [RMSE]
  chinese: [均方根误差]
  lesson: why-squared-error
- name: mean absolute error
  meaning: The mean size of the residuals, ignoring their signs. It resists outliers, but has a corner at 0 and may have many best fits.
  also: [MAE, absolute error, L1 loss]
  chinese: [平均绝对误差, 绝对误差]
  lesson: why-squared-error
- name: likelihood
  meaning: The probability, or density, that a model gives to the data that were seen, read as a function of its weights.
  chinese: [似然, 似然函数]
  lesson: maximum-likelihood
- name: maximum likelihood
  meaning: Choosing the weights under which the data that were seen are likeliest.
  also: [MLE]
  chinese: [最大似然估计, 极大似然估计]
  lesson: maximum-likelihood
- name: log-likelihood
  meaning: The logarithm of the likelihood. It peaks at the same weights, and turns a product over rows into a sum.
  chinese: [对数似然]
  lesson: maximum-likelihood
- name: Gaussian noise
  meaning: Random error that follows the bell curve. Assuming it leads to least squares.
  also: [normal distribution, bell curve]
  chinese: [高斯噪声, 正态分布, 高斯分布]
  lesson: maximum-likelihood
  page: bell
- name: Laplace noise
  meaning: Random error with a sharper peak and heavier tails than the bell curve. Assuming it leads to absolute error.
  also: [Laplace distribution]
  chinese: [拉普拉斯分布]
  lesson: maximum-likelihood
  page: laplace
- name: Bernoulli distribution
  meaning: An outcome that is 1 with chance $p$, and otherwise 0. Assuming it leads to cross-entropy.
  also: [Bernoulli]
  chinese: [伯努利分布]
  lesson: maximum-likelihood
- name: cross-entropy
  meaning: Minus the logarithm of the probability that the model gave to what happened.
  also: [log loss]
  chinese: [交叉熵, 对数损失]
  lesson: maximum-likelihood
- name: least squares
  meaning: Choosing the weights with the smallest sum of squared residuals.
  also: [OLS, ordinary least squares]
  chinese: [最小二乘法]
  lesson: best-line
- name: convex
  meaning: 'Shaped like a bowl: no chord passes below the surface. A point of zero gradient is then a lowest point.'
  also: [convexity]
  chinese: [凸函数, 凸性]
  lesson: best-line
- name: partial derivative
  meaning: How fast a function changes as one of its inputs moves and the others stay still.
  chinese: [偏导数]
  lesson: best-line
- name: mean
  meaning: The total divided by the count. Written with a bar, as in $\bar{x}$.
  also: [average]
  chinese: [均值, 平均值]
  lesson: best-line
- name: variance
  meaning: The mean squared distance from the mean.
  chinese: [方差]
  lesson: best-line
- name: covariance
  meaning: The mean of $(x - \bar{x})(y - \bar{y})$. It is positive when $x$ and $y$ tend to be high together.
  chinese: [协方差]
  lesson: best-line
- name: normal equation
  meaning: $X^T X w = X^T y$, which says that the gradient of the squared error is zero. Solving it gives the best weights with no iteration.
  also: [closed form]
  chinese: [正规方程, 闭式解, 解析解]
  lesson: normal-equation
- name: design matrix
  meaning: The table $X$, with a row for each example and a column for each feature. A column of ones gives it an intercept.
  also: [column of ones]
  chinese: [设计矩阵]
  lesson: normal-equation
- name: transpose
  meaning: A matrix with its rows turned into columns. Written $X^T$.
  chinese: [转置]
  lesson: normal-equation
- name: inverse
  meaning: The matrix $A^{-1}$ that undoes a square matrix $A$, so that $A^{-1} A = I$.
  also: [invertible]
  chinese: [逆矩阵, 可逆]
  lesson: normal-equation
- name: singular matrix
  meaning: A square matrix with no inverse. $X^T X$ is singular exactly when some column of $X$ is a weighted sum of the others.
  also: [singular]
  chinese: [奇异矩阵, 不可逆]
  lesson: singular-matrices
- name: rank
  meaning: The number of independent columns. The best weights are unique only when every column is independent.
  also: [full column rank]
  chinese: [秩, 列满秩]
  lesson: singular-matrices
- name: pseudo-inverse
  meaning: A stand-in for the inverse that always exists. Of all the best weights it picks the shortest; it cannot say which is true.
  also: [pinv, Moore-Penrose]
  chinese: [伪逆, 广义逆]
  lesson: singular-matrices
- name: ill-conditioned
  meaning: Nearly singular, so that a small change in the data makes a large change in the weights.
  also: [condition number]
  chinese: [病态, 条件数]
  lesson: singular-matrices
- name: gradient
  meaning: All the partial derivatives, as a vector. It points the steepest way uphill. In XGBoost, $g$ is the slope of one row's loss.
  chinese: [梯度]
  lesson: gradient-descent
- name: gradient descent
  meaning: Lowering a loss by taking many small steps against its gradient.
  chinese: [梯度下降]
  lesson: gradient-descent
- name: learning rate
  meaning: What the gradient is multiplied by to make a step. Too small is slow, and too large diverges. For trees, see shrinkage.
  also: [step size, rate]
  chinese: [学习率, 步长]
  lesson: learning-rate
- name: loss curve
  meaning: The loss plotted against the step or the round. Its shape shows whether training is slow, settled or diverging.
  also: [learning curve]
  chinese: [损失曲线, 学习曲线]
  lesson: learning-rate
  page: shapes
- name: convergence
  meaning: The weights settling at the minimum, so that more steps change almost nothing.
  also: [converge]
  chinese: [收敛]
  lesson: learning-rate
  page: shapes
- name: divergence
  meaning: The loss growing without limit, because each step overshoots by more than the last.
  also: [diverge]
  chinese: [发散]
  lesson: learning-rate
- name: contour
  meaning: A curve through all the weights that have the same loss, like a line of equal height on a map.
  chinese: [等高线]
  lesson: learning-rate
  page: zigzag
- name: eigenvalue
  meaning: How much a matrix stretches one of the directions that it does not turn. The Hessian's largest limits the learning rate.
  also: [curvature]
  chinese: [特征值, 曲率]
  lesson: learning-rate
- name: standardising
  meaning: Subtracting the mean of a column and dividing by its standard deviation, so that all features have one scale.
  also: [standardise, standardisation, feature scaling]
  chinese: [标准化, 特征缩放]
  lesson: scaling-and-batches
- name: standard deviation
  meaning: 'The square root of the variance: a typical distance from the mean. Written $\sigma$.'
  also: [sigma]
  chinese: [标准差]
  lesson: scaling-and-batches
- name: batch descent
  meaning: Gradient descent that uses every row for every step.
  also: [full batch, batch gradient descent]
  chinese: [批量梯度下降]
  lesson: scaling-and-batches
  page: batches
- name: stochastic descent
  meaning: Gradient descent that uses one random row for each step. Steps are cheap, and the loss ripples.
  also: [SGD, stochastic gradient descent]
  chinese: [随机梯度下降]
  lesson: scaling-and-batches
  page: batches
- name: mini-batch
  meaning: A few random rows, used for one step of descent.
  also: [batch size]
  chinese: [小批量梯度下降, 批大小]
  lesson: scaling-and-batches
- name: epoch
  meaning: One pass through all the training rows.
  chinese: [轮次, 训练周期]
  lesson: scaling-and-batches
- name: seed
  meaning: The number that starts a random generator. The same seed gives the same draws again.
  also: [random state]
  chinese: [随机种子]
  lesson: from-scratch
- name: training set
  meaning: The rows that a model is fitted on.
  also: [train]
  chinese: [训练集]
  lesson: from-scratch
- name: test set
  meaning: Rows kept out of all fitting and tuning, to measure how the model does on new data.
  also: [holdout]
  chinese: [测试集]
  lesson: from-scratch
  page: sorted-split
- name: R²
  meaning: The share of the target's squared variation about its mean that the model removes. 1 is perfect, and 0 is no better than the mean.
  also: [R squared, coefficient of determination]
  chinese: [决定系数, 拟合优度, R方]
  lesson: r-squared
- name: adjusted R²
  meaning: $R^2$ with a charge for each feature. A column of pure noise still raises it about a third of the time.
  also: [adjusted R squared]
  chinese: [调整R方, 调整决定系数, 校正决定系数]
  lesson: r-squared
- name: degrees of freedom
  meaning: 'The rows left over once the weights are fitted: $n - p - 1$, with $p$ features and an intercept.'
  chinese: [自由度]
  lesson: r-squared
- name: residual plot
  meaning: Residuals against the predictions, or against a feature. A shapeless cloud is good; a U or a funnel is a warning.
  chinese: [残差图]
  lesson: residual-plots
- name: heteroscedasticity
  meaning: Noise that is wider for some rows than for others. The weights are still right on average, but the usual standard errors are not.
  also: [funnel, unequal variance]
  chinese: [异方差]
  lesson: residual-plots
- name: standard error
  meaning: How much a fitted weight would typically vary from one sample of data to another.
  chinese: [标准误, 标准误差]
  lesson: residual-plots
- name: interaction
  meaning: The product of two features, used as a column, so that the effect of one can depend on the other.
  chinese: [交互项, 交互作用]
  lesson: residual-plots
- name: collinearity
  meaning: Features that nearly repeat one another. Predictions may stay good while the separate weights become unreliable.
  also: [multicollinearity]
  chinese: [共线性, 多重共线性]
  lesson: collinearity
- name: correlation
  meaning: The covariance divided by both standard deviations. It runs from −1 to 1.
  chinese: [相关系数, 相关性]
  lesson: collinearity
- name: variance inflation factor
  meaning: How many times larger the variance of a weight is because the other features can predict its feature. Over 10 is the usual warning.
  also: [VIF]
  chinese: [方差膨胀因子]
  lesson: collinearity
- name: regularisation
  meaning: Adding a price for complexity to the loss, which trades a little fit for steadier predictions.
  also: [penalty]
  chinese: [正则化, 惩罚项]
  lesson: collinearity
- name: ridge
  meaning: Least squares with a penalty on the squared weights. It shrinks them, and has one solution even when columns repeat.
  also: [L2 regularisation, Tikhonov]
  chinese: [岭回归, L2正则化]
  lesson: collinearity
- name: Lasso
  meaning: Least squares with a penalty on the absolute weights. It can set some to exactly 0.
  also: [L1 regularisation]
  chinese: [套索回归, L1正则化]
  lesson: collinearity
- name: principal components
  meaning: Uncorrelated mixtures of the features, in order of how much they vary.
  also: [PCA]
  chinese: [主成分分析]
  lesson: collinearity
- name: outlier
  meaning: A row far from the pattern of the others. It may be a mistake or a rare truth, so find out which before dropping it.
  chinese: [异常值, 离群点]
  lesson: outliers
- name: leverage
  meaning: How strongly a row can pull the fit towards itself. It is high where the row's features are unusual.
  chinese: [杠杆值]
  lesson: outliers
- name: box plot
  meaning: A picture of the median and quartiles, which flags values more than 1.5 box lengths beyond the box.
  also: [IQR, quartile, interquartile range]
  chinese: [箱线图, 四分位距]
  lesson: outliers
- name: z-score
  meaning: How many standard deviations a value is above its mean.
  also: [standard score]
  chinese: [标准分数, Z分数]
  lesson: outliers
- name: median
  meaning: The middle value in sorted order. It is the constant with the least absolute error.
  chinese: [中位数]
  lesson: outliers
- name: Huber loss
  meaning: Squared error for small residuals and absolute error for large ones, joined smoothly.
  also: [robust regression]
  chinese: [Huber损失, 稳健回归]
  lesson: outliers
- name: feature engineering
  meaning: Making new columns from what you know of the problem, such as a flag for promotion days.
  chinese: [特征工程]
  lesson: in-practice
  page: add-flags
- name: one-hot encoding
  meaning: A 0/1 column for each category. A linear model with an intercept leaves one of them out.
  also: [dummy variable, flag]
  chinese: [独热编码, 哑变量, 虚拟变量]
  lesson: in-practice
  page: add-flags
- name: binning
  meaning: Cutting a feature into ranges, each with a 0/1 column of its own.
  also: [bins]
  chinese: [分箱, 离散化]
  lesson: in-practice
- name: explainability
  meaning: How easily a person can see why the model made its prediction.
  also: [explainable, interpretability]
  chinese: [可解释性]
  lesson: in-practice
- name: boosting
  meaning: Building a model in rounds, each adding a small model that mends what is still wrong.
  also: [gradient boosting, GBDT]
  chinese: [提升, 梯度提升, 梯度提升树]
  lesson: first-guess
- name: XGBoost
  meaning: A library for boosting trees, which scores splits with two derivatives of the loss and a penalty on leaves.
  also: [extreme gradient boosting]
  chinese: [极端梯度提升]
  lesson: first-guess
- name: base score
  meaning: The prediction before any tree. For squared error the mean is best.
  also: [first guess, initial prediction]
  chinese: [初始预测值, 基准分]
  lesson: first-guess
- name: split
  meaning: A yes/no question about one feature, which divides the rows of a node in two.
  chinese: [分裂, 划分]
  lesson: first-split
- name: threshold
  meaning: The value that a split compares with. Rows below it go left.
  also: [midpoint, cut, split point]
  chinese: [阈值, 分裂点, 切分点]
  lesson: first-split
- name: similarity score
  meaning: A group's residuals added up, squared, and divided by $n + \lambda$. It is high when they are large and agree.
  also: [similarity]
  chinese: [相似度, 相似度得分]
  lesson: first-split
- name: gain
  meaning: 'What a split adds: the scores of its two children, minus the score of their parent.'
  also: [split gain, loss reduction]
  chinese: [增益, 分裂增益]
  lesson: first-split
- name: lambda
  meaning: XGBoost's penalty on squared leaf values, $\lambda$. It shrinks scores and leaves, those of small groups most.
  also: [reg_lambda]
  chinese: [L2正则化系数]
  lesson: first-split
- name: decision tree
  meaning: Yes/no questions, one under another, that lead each row to a leaf.
  also: [tree, regression tree, CART]
  chinese: [决策树, 回归树]
  lesson: grow-a-tree
  page: one-question
- name: node
  meaning: A place in a tree, with the rows that reach it. The root holds them all, and a split gives a parent two children.
  also: [root, parent, child]
  chinese: [节点, 根节点, 子节点]
  lesson: grow-a-tree
- name: depth
  meaning: The number of splits on the longest way from the root to a leaf.
  also: [max_depth]
  chinese: [深度, 最大深度]
  lesson: grow-a-tree
- name: greedy
  meaning: Taking the split with the highest gain now, without looking ahead. It need not give the best tree.
  chinese: [贪心算法]
  lesson: grow-a-tree
- name: pruning
  meaning: Removing splits whose gain is below $\gamma$, from the bottom up. A weak split stays if one beneath it survives.
  also: [prune]
  chinese: [剪枝]
  lesson: pruning
- name: gamma
  meaning: The gain that a split needs to survive pruning, $\gamma$. The library's is twice the paper's.
  also: [min_split_loss]
  chinese: [最小分裂增益]
  lesson: pruning
  page: worth-it
- name: min_child_weight
  meaning: The least sum of $h$ allowed on each side of a split. For squared error it is a number of rows.
  chinese: [最小叶子权重和, 最小子节点权重]
  lesson: pruning
- name: leaf
  meaning: A node with no split. Every row that reaches it gets the same correction.
  also: [terminal node]
  chinese: [叶子节点, 叶节点]
  lesson: leaves-and-rounds
- name: leaf value
  meaning: A leaf's correction before shrinkage. For squared error it is the sum of its residuals over $n + \lambda$.
  also: [leaf weight, output value]
  chinese: [叶子权重, 叶子输出值]
  lesson: leaves-and-rounds
- name: shrinkage
  meaning: 'Adding only a share $\eta$ of each tree. It is the learning rate of boosting: a smaller one needs more rounds.'
  also: [eta, learning rate]
  chinese: [收缩, 缩减, 学习率]
  lesson: leaves-and-rounds
- name: round
  meaning: 'One turn of boosting: find the residuals, grow a tree on them, and add it.'
  also: [n_estimators, iteration]
  chinese: [迭代轮数, 提升轮数]
  lesson: leaves-and-rounds
- name: objective
  meaning: 'What training minimises: the loss plus the penalties.'
  also: [objective function]
  chinese: [目标函数]
  lesson: gain-derivation
- name: Taylor expansion
  meaning: Standing in for a function near a point with a polynomial that has the same derivatives there. XGBoost stops at the square.
  also: [Taylor, second order]
  chinese: [泰勒展开, 二阶泰勒展开]
  lesson: gain-derivation
- name: Hessian
  meaning: The second derivatives of the loss, which say how sharply it curves. In XGBoost it is one number $h$ for each row.
  also: [second derivative]
  chinese: [海森矩阵, 黑塞矩阵, 二阶导数]
  lesson: gain-derivation
- name: overfitting
  meaning: Fitting the noise in the training rows, so that training loss falls while the loss on new rows rises.
  also: [overfit]
  chinese: [过拟合]
  lesson: overfitting
- name: underfitting
  meaning: Being too simple, or too little trained, to follow the pattern even in the training rows.
  also: [underfit]
  chinese: [欠拟合]
  lesson: overfitting
- name: validation set
  meaning: Rows kept out of fitting, and used to choose settings such as the number of rounds.
  also: [validation]
  chinese: [验证集]
  lesson: overfitting
- name: early stopping
  meaning: Ending training once the validation loss has stopped improving, and keeping the best round.
  chinese: [早停, 提前停止]
  lesson: overfitting
- name: hyperparameter
  meaning: A setting chosen before training and not learnt by it, such as the depth or $\eta$.
  also: [setting]
  chinese: [超参数]
  lesson: overfitting
- name: alpha
  meaning: XGBoost's penalty on absolute leaf values, $\alpha$. It moves $G$ towards 0, so a weak leaf says exactly 0.
  also: [reg_alpha]
  chinese: [L1正则化系数]
  lesson: overfitting
- name: feature importance
  meaning: How much the trees relied on a feature, by its splits' count, gain or cover. It does not show cause.
  also: [importance]
  chinese: [特征重要性]
  lesson: overfitting
- name: logistic loss
  meaning: Cross-entropy, as a function of the margin. It is the loss for a yes/no target.
  also: [logistic, 'binary:logistic']
  chinese: [逻辑损失, 逻辑回归]
  lesson: other-losses
- name: margin
  meaning: The raw sum of the first guess and the trees. For logistic loss it is the logarithm of the odds.
  also: [logit, log-odds]
  chinese: [对数几率, 原始得分]
  lesson: other-losses
- name: sigmoid
  meaning: The S-shaped function that turns a margin into a probability between 0 and 1.
  also: [logistic function]
  chinese: [S型函数, 逻辑函数]
  lesson: other-losses
- name: pseudo-Huber loss
  meaning: A smooth relative of Huber loss whose second derivative is always positive, as XGBoost needs.
  also: [pseudo-Huber]
  chinese: [伪Huber损失]
  lesson: other-losses
  page: pseudo-huber
- name: missing value
  meaning: An empty cell. Each split sends such rows to one side, the one that gave more gain in training.
  also: [default direction, NaN]
  chinese: [缺失值, 默认方向]
  lesson: real-xgboost
  page: missing-right
- name: cover
  meaning: The sum of $h$ over the rows in a node. For squared error it counts them.
  also: [sum of Hessians]
  chinese: [覆盖度]
  lesson: real-xgboost
- name: dump
  meaning: XGBoost's printout of its trees. Its leaves include $\eta$, and its gains have no ½.
  also: [get_dump]
  chinese: [模型转储, 模型导出]
  lesson: real-xgboost
  page: dump
- name: exact method
  meaning: Finding a split by trying every midpoint of every feature. byhand works this way.
  also: [exact, exact greedy]
  chinese: [精确贪心算法]
  lesson: real-xgboost
- name: histogram method
  meaning: Finding a split among the edges of bins. It is faster on large tables, and is the library's default.
  also: [hist]
  chinese: [直方图算法]
  lesson: real-xgboost
- name: extrapolation
  meaning: Predicting beyond the range of the training data. A line keeps its slope there, and trees stay flat.
  also: [extrapolate]
  chinese: [外推]
  lesson: lines-and-trees
  page: extrapolation
- name: sum of squares
  meaning: The squared residuals added up, $\sum r^2$. Least squares makes it as small as it can be.
  also: [SSE, RSS, residual sum of squares]
  chinese: [残差平方和]
  lesson: why-squared-error
  page: squared
- name: determinant
  meaning: One number from a square matrix, which is 0 exactly when it has no inverse. For rows $(a, b)$ and $(c, d)$ it is $ad - bc$.
  chinese: [行列式]
  lesson: normal-equation
  page: inverse
- name: t statistic
  meaning: A weight divided by its standard error. Beyond about 2 either way, chance alone is a poor explanation of it.
  also: [t-test, t value]
  chinese: [t统计量, t检验]
  lesson: residual-plots
  page: standard-error
- name: p-value
  meaning: The chance of a t statistic at least this far from 0 if the true weight were 0. It is not the chance that the weight is 0. Beyond this course.
  also: [significance, null hypothesis]
  chinese: [p值, 显著性]
  lesson: residual-plots
  page: standard-error
- name: confidence interval
  meaning: 'A range made so that it holds the true weight in, say, 95% of samples: about 2 standard errors each way, given many rows. Beyond this course.'
  chinese: [置信区间]
  lesson: residual-plots
  page: standard-error
- name: autocorrelation
  meaning: Each row's noise resembling that of the row before, as in a time series. The usual standard errors are then wrong. Beyond this course.
  also: [serial correlation]
  chinese: [自相关]
  lesson: residual-plots
  page: assumptions
- name: elastic net
  meaning: Least squares with the penalties of both ridge and Lasso. Beyond this course.
  chinese: [弹性网络]
  lesson: collinearity
  page: lasso
- name: Cook's distance
  meaning: How far all the predictions move when one row is left out. It is large where a big residual meets high leverage. Beyond this course.
  also: [influential point]
  chinese: [库克距离]
  lesson: outliers
  page: leverage
- name: cross-validation
  meaning: Dividing the rows into $k$ parts, scoring each with a model fitted to the rest, and averaging the scores. Beyond this course.
  also: [k-fold, CV]
  chinese: [交叉验证]
  lesson: r-squared
  page: held-out
- name: data leakage
  meaning: Training on something that would not be known when predicting, such as the test rows. The test score then flatters the model.
  also: [leakage]
  chinese: [数据泄露]
  lesson: overfitting
  page: test-rows
- name: bias-variance trade-off
  meaning: A simple model misses the pattern (bias), and a flexible one changes with each sample (variance). Less of one tends to cost more of the other.
  also: [bias-variance tradeoff]
  chinese: [偏差方差权衡]
  lesson: overfitting
  page: too-well
- name: subsample
  meaning: The share of the rows, drawn at random, that each tree is grown on. Below 1 it can curb overfitting. byhand always uses every row.
  also: [row sampling, subsampling]
  chinese: [行采样, 子采样]
  lesson: overfitting
  page: cure
- name: column sampling
  meaning: Offering each tree, level or split only a random share of the features. byhand always offers them all.
  also: [colsample_bytree, colsample_bylevel, colsample_bynode]
  chinese: [列采样]
  lesson: overfitting
  page: cure
- name: ensemble
  meaning: A model that combines the predictions of many smaller ones. Boosting adds them up.
  also: [weak learner, additive model]
  chinese: [集成学习, 弱学习器]
  lesson: leaves-and-rounds
  page: sum
- name: random forest
  meaning: Deep trees grown independently, on resampled rows and random features, and then averaged. Boosted trees are grown in turn. Beyond this course.
  also: [bagging]
  chinese: [随机森林, 装袋法]
  lesson: leaves-and-rounds
  page: sum
- name: stump
  meaning: A tree with one split, and so two leaves.
  also: [decision stump]
  chinese: [决策树桩]
  lesson: grow-a-tree
  page: one-question
- name: Newton's method
  meaning: Stepping to the bottom of the parabola that has the same slope and curvature, a step of $-g/h$. A leaf takes one such step.
  also: [Newton step]
  chinese: [牛顿法]
  lesson: gain-derivation
  page: why-second
