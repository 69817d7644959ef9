fun main() {
    val n = readln().trim().toInt()
}
