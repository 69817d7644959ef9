fun main() {
    readln()
    val prices = readln().trim().split(" ").map(String::toInt)

    val cheapestDay = prices.indexOf(prices.minOf { it })
    println(prices.drop(cheapestDay).maxOf { it } - prices[cheapestDay])
}
